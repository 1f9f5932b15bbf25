### directives
printf abc > 'a b'; ln -s 'a b' l; mkfifo p; touch -d '2020-01-02 03:04:05.125' 'a b'
stat -c '%n|%N|%s|%a|%A|%f|%F|%h|%U:%G|%u' 'a b' l p; stat -L -c '%y %Y %.3Y %.Y %b %B %o' l
#> a b|'a b'|3|644|-rw-r--r--|81a4|regular file|1|user:user|1000
#> l|'l' -> 'a b'|3|777|lrwxrwxrwx|a1ff|symbolic link|1|user:user|1000
#> p|'p'|0|644|prw-r--r--|11a4|fifo|1|user:user|1000
#> 2020-01-02 03:04:05.125000000 +0000 1577934245 1577934245.125 1577934245.125000000 8 512 4096

### widths, escapes and mistakes
touch f; stat -c '[%5s][%-5a][%05a][%#a][%.2F][%Q]%%\n%' f; stat --printf='%s\t\101\n' f; stat nope; stat -c '%5%' f
#> [    0][644  ][00644][0644][re][?]%\n%
#> 0	A
#! stat: cannot statx 'nope': No such file or directory
#! stat: ‘%5%’: invalid directive
#? 1

### the usual report
printf abc > f; touch -d 2020-01-01 f; stat f | grep -v -e Device -e Change -e Birth; stat -c '%F %t,%T' /dev/null
#>   File: f
#>   Size: 3         	Blocks: 8          IO Block: 4096   regular file
#> Access: (0644/-rw-r--r--)  Uid: ( 1000/    user)   Gid: ( 1000/    user)
#> Access: 2020-01-01 00:00:00.000000000 +0000
#> Modify: 2020-01-01 00:00:00.000000000 +0000
#> character special file 1,3
