### the last name gets the rest
for line in ' a  b  c ' 'a:b:' 'a:b::' 'a : b : c :' ':' 'a\:b:c\ '; do IFS=': ' read x y <<<"$line"; echo "<$x><$y>"; done
#> <a><b  c>
#> <a><b>
#> <a><b::>
#> <a><b : c :>
#> <><>
#> <a:b><c >

### backslashes, NUL, CRLF and a missing last newline
printf ' a\\\nb\\c \nd\0e\\f\r\ng' | { read; echo "<$REPLY>"; read -r x; echo "${x@Q}"; read y; echo "$? $y"; }
#> < abc >
#> $'de\\f\r'
#> 1 g

### no byte past the line is taken
seq 3 > f; { read a; cat; } < f; seq 3 | { read a; cat; }; printf '%70000s\nb\n' a > f; { read -r; echo ${#REPLY}; cat; } < f
#> 2
#> 3
#> 2
#> 3
#> 70000
#> b

### -n and -N count characters
printf 'é日本\na b\ncd' | { read -n2 a; read -n5 b; read -N5 c d; read -n0 e; echo "$a|$b|$c|$d|$e"; LC_ALL=C read -n1 f <<<é; printf '%q\n' "$f"; }
#> é日|本|a b
#> c||
#> $'\303'

### -d and -a
printf 'a b\0c,d' | { read -d '' -a w; read -d , x; declare -p w x; }; IFS=, read -ra w <<<'a,,b,'; declare -p w
#> declare -a w=([0]="a" [1]="b")
#> declare -- x="c"
#> declare -a w=([0]="a" [1]="" [2]="b")

### -t keeps what has come
{ printf ab; sleep .4; } | { read -t .2 x; echo "$? $x"; read -t 0; echo $?; }; read -t 0 <<<a; echo $?
#> 142 ab
#> 1
#> 0

### mistakes
read 1a <<<x; read -n x; read -t -1; read -u 9; read <&-; read < /; declare -A m; read -a m <<<x; readonly r; read r <<<x
#! bash: line 1: read: `1a': not a valid identifier
#! bash: line 1: read: x: invalid number
#! bash: line 1: read: -1: invalid timeout specification
#! bash: line 1: read: 9: invalid file descriptor: Bad file descriptor
#! bash: line 1: read: read error: 0: Bad file descriptor
#! bash: line 1: read: read error: 0: Is a directory
#! bash: line 1: read: m: not an indexed array
#! bash: line 1: r: readonly variable
#? 1
