### lines, bytes, and the old spellings
seq 20 > n; head n | wc -l; head -n2 n; head -3c n; head -1 -v n; head -c 1K /dev/zero | wc -c
#> 10
#> 1
#> 2
#> 1
#> 2==> n <==
#> 1
#> 1024

### a negative count keeps all but the end
printf 'a\nb\nc' > f; head -n -1 f; head -c -2 f; head -n -0 f; echo; seq 100000 | head -n -99998
#> a
#> b
#> a
#> ba
#> b
#> c
#> 1
#> 2

### several files get headers, and a bad one is skipped
echo a > a; mkdir d; echo b | head a nope d -; head -q a a
#> ==> a <==
#> a
#>
#> ==> d <==
#>
#> ==> standard input <==
#> b
#> a
#> a
#! head: cannot open 'nope' for reading: No such file or directory
#! head: error reading 'd': Is a directory

### the rest of a file is left for the next command
seq 4 > n; { head -1; echo -; head -c2; echo -; cat; } < n
#> 1
#> -
#> 2
#> -
#> 3
#> 4

### bad counts
head -n x; head -c 99999999999999999999999; head -1x; head a -1
#! head: invalid number of lines: ‘x’
#! head: invalid number of bytes: ‘99999999999999999999999’: Value too large for defined data type
#! head: invalid trailing option -- x
#! Try 'head --help' for more information.
#! head: invalid trailing option -- 1
#! Try 'head --help' for more information.
#? 1
