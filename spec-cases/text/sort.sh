### bytes, with a newline added
printf 'b\né\nB\n\na\r\na\na\0b\n\xff' | sort
#>
#> B
#> a
#>$'a\x00b\n'
#>$'a\r\n'
#> b
#> é
#>$'\xff\n'

### numbers are exact at any length
printf '%s\n' 10 9 -1.5 -1.25 x -0 .5 100000000000000000002 100000000000000000001 1e3 | sort -ns
#> -1.5
#> -1.25
#> x
#> -0
#> .5
#> 1e3
#> 9
#> 10
#> 100000000000000000001
#> 100000000000000000002

### sizes, floats, months and versions
printf '%s\n' 1G 2000K 3 -1M 1k | sort -h; printf '%s\n' 1e3 inf x 0x10 -2.5 | sort -g
printf '%s\n' mar JAN x | sort -M; printf '%s\n' v1.10 v1.9 v1.9~rc | sort -V
#> -1M
#> 3
#> 1k
#> 2000K
#> 1G
#> x
#> -2.5
#> 0x10
#> 1e3
#> inf
#> x
#> JAN
#> mar
#> v1.9~rc
#> v1.9
#> v1.10

### keys, with letters of their own or the global ones
printf 'a,2,x\nb,10,x\nc,2,y\n' > f; sort -t, -k2,2n -k1,1r f; sort -t, -rn -k2 f; sort -t, -k3.1,3.1 -u f
#> c,2,y
#> a,2,x
#> b,10,x
#> b,10,x
#> c,2,y
#> a,2,x
#> a,2,x
#> c,2,y

### blanks belong to the field after them
printf 'x  b\ny a\n' > f; sort -k2 f; sort -k2b f; sort -b -k2 f
#> x  b
#> y a
#> y a
#> x  b
#> y a
#> x  b

### ties go to the whole line, unless stable or unique
printf 'b 1\na 1\nB 1\n' > f; sort -k2 f; sort -sk2 f; sort -rk2 f; sort -fu f
#> B 1
#> a 1
#> b 1
#> b 1
#> a 1
#> B 1
#> b 1
#> a 1
#> B 1
#> a 1
#> b 1

### many lines with long common starts
seq -f 'the same long start %g' 3000 > f; sort f f | uniq -c | sed -n '1p;1500p;$p'; sort -ru f f | head -2
#>       2 the same long start 1
#>       2 the same long start 2348
#>       2 the same long start 999
#> the same long start 999
#> the same long start 998

### -R keeps equal lines together
seq 50 > n; sort -R n n | uniq | wc -l
#> 50

### -o may name an input, through a link too
printf 'b\na\n' > f; ln -s f s; sort -o s f; cat f; ln f h; sort -ro f f; cat h; sort -mro f f h; cat h
#> a
#> b
#> b
#> a
#> b
#> b
#> a
#> a

### checking and merging
printf 'a\nc\nb\n' | sort -c; printf 'a\na\n' | sort -Cu; echo $?; sort -mnu <(seq 1 2 5) <(seq 3)
#> 1
#> 1
#> 2
#> 3
#> 5
#! sort: -:3: disorder: b

### errors
sort nope; sort -k0; sort -k1x; sort -t ab; sort -nh; sort .
#! sort: cannot read: nope: No such file or directory
#! sort: field number is zero: invalid field specification ‘0’
#! sort: stray character in field spec: invalid field specification ‘1x’
#! sort: multi-character tab ‘ab’
#! sort: options '-hn' are incompatible
#! sort: read failed: .: Is a directory
#? 2

### repeated lines keep their number, and their places in a stable sort
yes $'b 1\na 1\nc 0' | head -30000 > f; sort f | uniq -c; sort -rk2 f | uniq -c; sort -uk2 f; sort -sk2 f | tail -3
#>   10000 a 1
#>   10000 b 1
#>   10000 c 0
#>   10000 b 1
#>   10000 a 1
#>   10000 c 0
#> c 0
#> b 1
#> a 1
#> b 1
#> a 1
