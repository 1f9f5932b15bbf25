### options are only words of n, e and E
echo -n a; echo -nx b; echo -- c; echo -eE 'a\tb'; echo -Ee 'a\tb\0101\x41\u00e9' -n; echo -e 'a\cb' c; echo -
#> a-nx b
#> -- c
#> a\tb
#> a	bAAé -n
#> a-

### xpg_echo reads escapes by default
shopt -s xpg_echo; echo 'a\tb'; echo -E 'a\tb'; set -o posix; echo -n 'a\tb'
#> a	b
#> a\tb
#> -n a	b

### a closed output is an error
echo a >&-; echo $?; printf a >&-; echo $?
#> 1
#> 1
#! bash: line 1: echo: write error: Bad file descriptor
#! bash: line 1: printf: write error: Bad file descriptor

### the programs in /usr/bin
env echo -e '\101\u00e9'; env echo --help x; env true; env false; echo $?
#> A\u00e9
#> --help x
#> 1
