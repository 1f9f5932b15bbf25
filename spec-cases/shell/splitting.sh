### runs of blanks separate fields and the ends are trimmed
v=$' \ta  b\n\nc '; printf '<%s>\n' $v
#> <a>
#> <b>
#> <c>

### other delimiters keep empty fields, except the last
IFS=:; v=a::b:; printf '<%s>\n' $v; v=:a; printf '[%s]\n' $v
#> <a>
#> <>
#> <b>
#> []
#> [a]

### blanks next to a delimiter join it
IFS=', '; v=' a , b ,, c  d'; printf '<%s>\n' $v
#> <a>
#> <b>
#> <>
#> <c>
#> <d>

### literal text is never split
IFS=:; v=1:2; printf '<%s>\n' a:b x:${v}:y
#> <a:b>
#> <x:1>
#> <2:y>

### an empty IFS splits nothing, and an unset one is the default
v='a b'; IFS=; printf '<%s>\n' $v $e; unset IFS; printf '[%s]\n' $v
#> <a b>
#> [a]
#> [b]

### a newline in IFS splits by line
IFS=$'\n'; printf '<%s>\n' $(printf 'a b\n\nc d\n')
#> <a b>
#> <c d>

### a blank at the edge of a value parts it from its neighbour
v=' a '; printf '<%s>\n' x${v}y ""$v""
#> <x>
#> <a>
#> <y>
#> <>
#> <a>
#> <>

### unquoted $@ and $* split each parameter
set -- 'a b' '' c; printf '<%s>\n' $@; IFS=; printf '[%s]\n' $*
#> <a>
#> <b>
#> <c>
#> [a b]
#> [c]

### arithmetic results are split too
IFS=0; printf '<%s>\n' $((101 * 5))
#> <5>
#> <5>

### a delimiter may be any character
IFS=é; v=aébèc; printf '<%s>\n' $v
#> <a>
#> <bèc>

### only ASCII blanks split by default
v=$'à\u00a0b\rc\vd'; set -- $v; echo $#
#> 1

### assignments, case words and here-strings are not split
v='a  *'; w=$v; case $v in 'a  *') cat <<< $w;; esac
#> a  *

### a declaration's assignments are not split
v='a  b=c'; declare w=$v; export x=$v; f() { local y=$v; echo "$w|$x|$y|$b"; }; f
#> a  b=c|a  b=c|a  b=c|

### a declaration named by a variable does split
v='a b=c'; d=declare; $d w=$v; echo "$w|$b"
#> a|c

### the command name comes from the first field
c='echo a  b'; $c c; $e echo d
#> a b c
#> d

### IFS before a command does not split that command's words
v=a:b; IFS=: printf '<%s>\n' $v
#> <a:b>

### read splits the same way, and the last name takes the rest
IFS=: read -r a b c <<< 'x::y:z:'; echo "$a|$b|$c"; read -r a b <<< '  x  y  z  '; echo "$a|$b|"
#> x||y:z:
#> x|y  z|
