### names, paths and kinds
mkdir -p d/E; touch d/a.c d/E/é.C d/.h; ln -s a.c d/l; ln -s no d/n
f() { echo $(find "$@" | sort); }; f; f d/ -name '*.c'; f -iname '?.c'; f -path '*/E*'; f -type l,d; f -xtype l; f -lname 'a*'; f -L d -type f; f -empty
#> . ./d ./d/.h ./d/E ./d/E/é.C ./d/a.c ./d/l ./d/n
#> d/a.c
#> ./d/E/é.C ./d/a.c
#> ./d/E ./d/E/é.C
#> . ./d ./d/E ./d/l ./d/n
#> ./d/n
#> ./d/l
#> d/.h d/E/é.C d/a.c d/l
#> ./d/.h ./d/E/é.C ./d/a.c

### operators
touch a b c; f() { echo $(find a b c "$@"); }
f -name a -o -name b; f -name a -o -name b -print; f ! \( -name a -o -name b \); f -name a -print , -name c -print; f -not -name a -print -quit
#> a b
#> b
#> c
#> a c
#> b

### depth and pruning
mkdir -p a/b/c; find -maxdepth 1; find -mindepth 2; find a -depth; find -name b -prune -o -print; find -depth -maxdepth 2
#> .
#> ./a
#> ./a/b
#> ./a/b/c
#> a/b/c
#> a/b
#> a
#> .
#> ./a
#> ./a/b
#> ./a
#> .

### regular expressions match the whole path
touch a1 b22; find -regex '.*[0-9][0-9]'; find -regex 'a1'; find -regextype posix-extended -iregex '\./(A|C)[0-9]{1}'; find -regex '.*\(a\|c\)1+'
#> ./b22
#> ./a1
#> ./a1

### sizes round up
touch e; printf x > s; printf '%1025s' > k; for s in 0 1 -1k 1k +1k 1025c -2M; do echo $s: $(find e s k -size $s); done
#> 0: e
#> 1: s
#> -1k: e
#> 1k: s
#> +1k: k
#> 1025c: k
#> -2M: e s k

### ages
touch new; touch -d '30 hours ago' day; touch -d '90 seconds ago' min; touch -d 2001-01-01 old
for t in '-mtime 0' '-mtime 1' '-mtime +0' '-mtime +1' '-mtime -1' '-mmin 2' '-mmin -1' '-mmin +1' '-newer day' '-newermt 2002-01-01'; do echo $t: $(find new min day old $t); done
#> -mtime 0: new min
#> -mtime 1: day
#> -mtime +0: day old
#> -mtime +1: old
#> -mtime -1: new min
#> -mmin 2: min
#> -mmin -1: new
#> -mmin +1: min day old
#> -newer day: new min
#> -newermt 2002-01-01: new min day

### permissions and owners
touch a b c; chmod 600 a; chmod 755 b; for t in '-perm 600' '-perm -644' '-perm /111' '-perm -g=r' '-perm u=rw' -executable '-user user' '-uid -5'; do echo $t: $(find a b c $t); done
#> -perm 600: a
#> -perm -644: b c
#> -perm /111: b
#> -perm -g=r: b c
#> -perm u=rw: a
#> -executable: b
#> -user user: a b c
#> -uid -5:

### -printf
mkdir d; printf abc > d/f; ln -s f d/l; touch -d '2020-01-02 03:04:05.5' d/f
find d -name f -printf '%p %f %h %P %H %d %s %m %#m %M %u %y %n %k [%5s|%-5f|%.1p]\n%t|%T@|%T+|%TY-%Tm-%Td %TT\n'; find d/ -name l -printf '%l %Y %P\0\101%%\c no'; find d -maxdepth 0 -printf '%z\q\n'
#> d/f f d f d 1 3 644 0644 -rw-r--r-- user f 1 4 [    3|f    |d]
#> Thu Jan  2 03:04:05.5000000000 2020|1577934245.5000000000|2020-01-02+03:04:05.5000000000|2020-01-02 03:04:05.5000000000
#>$'f f l\x00A%%z\\q\n'
#! find: warning: unrecognized format directive `%z'
#! find: warning: unrecognized escape `\q'

### -exec
touch a 'b c'; find a 'b c' -exec echo '<{}>' {} \; ; find a 'b c' -exec printf '[%s]' {} + ; find a -exec false \; -o -print; find a -exec nope \; ; echo $?; find a -exec false {} +
#> <a> a
#> <b c> b c
#> [a][b c]a
#> 0
#! find: ‘nope’: No such file or directory
#? 1

### -execdir and -ok
mkdir d; touch d/f; find d -execdir sh -c 'echo $PWD $0' {} \; ; find d/f -execdir echo {} +; printf 'n\ny\n' | find d -ok echo {} \;
#> /home/user ./d
#> /home/user/d ./f
#> ./f
#> d/f
#!$'< echo ... d > ? < echo ... d/f > ? '

### -delete
mkdir -p a/b c; touch a/b/f c/keep; find c -type d -delete; find . -path './a*' -delete; find; find -delete; ls
#> .
#> ./c
#> ./c/keep
#! find: cannot delete ‘c’: Directory not empty

### -fprint and -ls
printf abc > 'a b'; touch -d 2020-01-01 'a b'; find 'a b' -fprint o -fprintf o '%s\n' -fprint0 z -ls | cut -c10-; cat o z
#>       4 -rw-r--r--   1 user     user            3 Jan  1  2020 a\ b
#> a b
#> 3
#>$'a b\x00'

### trouble is reported, and the search goes on
mkdir -p a/locked b; chmod 0 a/locked; ln -s . b/self; find nope a; find -L b
#> a
#> a/locked
#> b
#! find: ‘nope’: No such file or directory
#! find: ‘a/locked’: Permission denied
#! find: File system loop detected; ‘b/self’ is part of the same file system loop as ‘b’.
#? 1

### mistakes in the expression
for e in -foo -name '-name a b' '( -true' '-true )' '( )' '-o -true' '-true -o' '-type x' '-maxdepth x' '-size 1x' '-mtime x' '-perm x' '-exec ls' '-exec ls {} {} +' '-user nobody9' '-newer x' '-delete -prune'; do find $e; done
#! find: unknown predicate `-foo'
#! find: missing argument to `-name'
#! find: paths must precede expression: `b'
#! find: invalid expression; I was expecting to find a ')' somewhere but did not see one.
#! find: you have too many ')'
#! find: invalid expression; empty parentheses are not allowed.
#! find: invalid expression; you have used a binary operator '-o' with nothing before it.
#! find: expected an expression after '-o'
#! find: Unknown argument to -type: x
#! find: Expected a positive decimal integer argument to -maxdepth, but got ‘x’
#! find: invalid -size type `x'
#! find: invalid argument `x' to `-mtime'
#! find: invalid mode ‘x’
#! find: missing argument to `-exec'
#! find: Only one instance of {} is supported with -exec ... +
#! find: ‘nobody9’ is not the name of a known user
#! find: ‘x’: No such file or directory
#! find: The -delete action automatically turns on -depth, but -prune does nothing when -depth is in effect.  If you want to carry on anyway, just explicitly use the -depth option.
#? 1
