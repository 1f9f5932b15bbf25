### blanks, quotes and backslashes
printf '%s\n' " a  'b c'" '"d e"f g\ h ""' 'à\' i | xargs printf '[%s]'; printf 'crlf\r\nlast' | xargs printf '[%s]'
#> [a][b c][d ef][g h][][à
#>$'i][crlf\r][last]'

### an unmatched quote
echo "a it's" | xargs
#> a
#! xargs: unmatched single quote; by default quotes are special to xargs unless you use the -0 option
#? 1

### delimiters
printf 'a b\0\0"c\0' | xargs -0 printf '[%s]'; printf 'a b\nc\n' | xargs -d '\n' printf '[%s]'; printf a,b | xargs -d, ; xargs -d ab
#> [a b][]["c][a b][c]a b
#! xargs: Invalid input delimiter specification ab: the delimiter must be either a single character or an escape sequence starting with \.
#? 1

### portions
seq 5 | xargs -n2; printf 'a b\nc \nd\n\ne\n' | xargs -L1; seq 9 | xargs -s 12; echo a b END c | xargs -E END; seq 50000 | xargs | wc -l
#> 1 2
#> 3 4
#> 5
#> a b
#> c d
#> e
#> 1 2 3
#> 4 5 6
#> 7 8 9
#> a b
#> 3

### replacing
printf '  a b \n\n"c"\n' | xargs -I{} echo '<{}>' {}{}; echo x | xargs -i -n1 echo {}; echo y | xargs -n2 -I% echo %
#>$'<a b > a b a b \n'
#> <c> cc
#> x
#> y
#! xargs: warning: options --max-args and --replace/-I/-i are mutually exclusive, ignoring previous --max-args value

### no input
xargs echo once; xargs -r echo never; xargs -I{} echo never; echo | xargs -t
#> once
#>
#! echo

### statuses
echo a | xargs false; echo $?; seq 2 | xargs -n1 sh -c 'echo $0; exit 255'; echo $?; xargs nope; echo $?; touch f; xargs ./f; echo $?; xargs sh -c 'kill $$'; echo $?
#> 123
#> 1
#> 124
#> 127
#> 126
#> 125
#! xargs: sh: exited with status 255; aborting
#! xargs: nope: No such file or directory
#! xargs: ./f: Permission denied
#! xargs: sh: terminated by signal 15

### the command does not get the input, unless -a is given
echo a | xargs sh -c cat; echo item > f; echo input | xargs -ta f sh -c 'cat; echo $0'
#> input
#> item
#! sh -c 'cat; echo $0' item

### commands run side by side, each in a slot
mkfifo p; printf '%s\0' 'cat p; echo $N' 'echo from $N > p' | xargs -0 -n1 -P2 --process-slot-var=N sh -c
#> from 1
#> 0

### limits
echo abcdefgh | xargs -s 10; seq 9 | xargs -x -n5 -s 10; xargs -n0; xargs -P x; xargs -a nope
#! xargs: argument line too long
#! xargs: argument list too long
#! xargs: value 0 for -n option should be >= 1
#! Try 'xargs --help' for more information.
#! xargs: invalid number "x" for -P option
#! Try 'xargs --help' for more information.
#! xargs: Cannot open input file ‘nope’: No such file or directory
#? 1
