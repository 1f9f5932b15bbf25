### a default tells unset from empty only without the colon
e=; v=x; echo "${u-d} ${e-d} ${v-d} / ${u:-d} ${e:-d} ${v:-d}"
#> d  x / d d x

### an alternative tells unset from empty only without the colon
e=; v=x; echo "${u+a} ${e+a} ${v+a} / ${u:+a} ${e:+a} ${v:+a}"
#>  a a /   a

### an assigning default stores its value
e=; : "${u=1}" "${e=2}"; echo "$u,$e"; : "${e:=3}" "${a[2]:=4}"; declare -p e a
#> 1,
#> declare -- e="3"
#> declare -a a=([2]="4")

### a positional parameter cannot take an assigning default
echo ${1:=x}
echo "next $?"
#> next 1
#! bash: line 1: $1: cannot assign in this way

### an unused operand is not expanded
v=x; n=0; echo ${v:-$((n++))} ${u:+$((n++))} ${v:-$(echo oops >&2)} $n
#> x x 0

### a quoted part of an unquoted default stays whole
printf '<%s>\n' ${u:-"p q" r} "${u:-"p q" r}" ${u:-''} ${u:-}
#> <p q>
#> <r>
#> <p q r>
#> <>

### single quotes are literal in a double-quoted default, but not in a pattern
v=abc; echo "${u:-'x'}" ${u:-'x'} "${v#'a'}" "${u:-\}}" "${u:-$'a\tb'}"
#> 'x' x bc } a	b

### defaults nest
c=3; echo "${a:-${b:-${c:-4}}}"
#> 3

### a required parameter has a stock message
(: ${u?}); e=; (: ${e:?}); (: "${1:?usage: $0 FILE}"); echo $?
#> 1
#! bash: line 1: u: parameter not set
#! bash: line 1: e: parameter null or not set
#! bash: line 1: 1: usage: bash FILE

### length counts characters, or bytes in the C locale
v=é日本😀; echo ${#v} ${#u}; LC_ALL=C; echo ${#v}
#> 4 0
#> 12

### the length of the special parameters
set -- a bb ccc; echo $# ${#} ${#@} ${#*} ${#2} ${##} ${#?}
#> 3 3 3 3 2 1 1

### prefixes and suffixes come off shortest or longest
p=/a/b/c.tar.gz; echo ${p#*/} ${p##*/} ${p%.*} ${p%%.*} ${p#x} ${p%/*}
#> a/b/c.tar.gz c.tar.gz /a/b/c.tar /a/b/c /a/b/c.tar.gz /a/b

### a pattern from a variable is active unless quoted
v='*ab*'; p='*'; echo "${v#$p}|${v##$p}|${v#"$p"}|${v%\*}"
#> *ab*||ab*|*ab

### replacement takes the first match or all of them
v=banana; echo ${v/a/X} ${v//a/X} ${v/a} ${v//[an]} ${v/n*/-} ${v//?/.}
#> bXnana bXnXnX bnana b ba- ......

### replacement can be anchored
v=aXa; echo ${v/#a/b} ${v/%a/b} ${v/#X/b} ${v/#/pre} ${v/%/post}
#> bXa aXb aXa preaXa aXapost

### an ampersand in a replacement stands for the match
v=abc; r='<&>'; echo ${v/b/[&]} ${v/b/\&} ${v/b/"&"} ${v/b/$r} ${v/b/"$r"}
shopt -u patsub_replacement; echo ${v/b/[&]}
#> a[b]c a&c a&c a<b>c a<&>c
#> a[&]c

### slashes and backslashes can be replaced
p=/a/b; echo ${p//\//_} ${p////:} "${p//\//\\}"; w='a\b'; echo "${w//\\//}"
#> _a_b :a:b \a\b
#> a/b

### an empty pattern replaces nothing, and a star matches an empty value
v=abc; e=; echo "${v//$e/x}|${e/*/x}|${u/*/x}|${v//*/x}"
#> abc|x||x

### substrings count from either end
v=abcdef; echo ${v:2} ${v:2:2} ${v: -2} ${v:(-3):2} ${v:1:-1} ${v::2} "[${v:9}${v: -9}${v:2:0}]"
#> cdef cd ef de bcde ab []

### substring bounds are arithmetic
v=abcdef; i=1; echo ${v:i+1:i*2} ${v:i?3:0:1} ${v:${#v}-1}
#> cd d f

### substrings count characters
v=aé日😀z; echo ${v:1:3} ${v: -2:1} ${v#??} ${v%??}
#> é日😀 😀 日😀z aé日

### a substring may not end before it starts
v=abc; echo ${v:2:-2}
echo "next $?"
#> next 1
#! bash: line 1: -2: substring expression < 0

### case changes take the first letter, all, or those that match
v='élan vital'; u=ÉCOLE; echo "${v^}|${v^^}|${v^^[aeiou]}|${u,}|${u,,}|${v~}|${u~~}"
#> Élan vital|ÉLAN VITAL|élAn vItAl|éCOLE|école|Élan vital|école

### indirection reads the variable that a value names
v=1; a=(x y); set -- p q; for r in v 'a[1]' 'a[@]' 2 '#'; do echo "${!r}"; done; echo "${!#}"
#> 1
#> y
#> x y
#> q
#> 2
#> q

### indirection combines with operators
r=v; v=hello; s=u; echo ${!r^^} ${!r:1:2} ${!r%lo} ${!s:-none}
#> HELLO el hel none

### indirection needs a valid name
r='a b'; echo ${!r}
echo ${!u}
echo end
#> end
#! bash: line 1: a b: invalid variable name
#! bash: line 2: u: invalid indirect expansion

### names can be listed by prefix
zz_b=1 zz_a=2; declare zz_c; printf '<%s>\n' "${!zz_@}" "${!zz_*}" "${!zzz@}"
#> <zz_a>
#> <zz_b>
#> <zz_a zz_b>

### @Q quotes for reuse
for v in plain 'a b' "it's" $'a\nb' '' é $'\xff'; do echo "${v@Q}"; done; echo "[${u@Q}]"
#> 'plain'
#> 'a b'
#> 'it'\''s'
#> $'a\nb'
#> ''
#> 'é'
#> $'\377'
#> []

### @E, @U, @u and @L transform a value
v='aB\tc'; echo "${v@E}|${v@U}|${v@u}|${v@L}"
#> aB	c|AB\TC|AB\tc|ab\tc

### @A and @a describe a variable
v='a b'; declare -ir n=1; a=(x y); echo "${v@A}|${n@A}|${a[@]@A}|${n@a}|${a@a}|${v@a}"
#> v='a b'|declare -ir n='1'|declare -a a=([0]="x" [1]="y")|ir|a|

### @K and @k list keys with values
a=(x 'y z'); declare -A m=([k]='v w'); echo "${a[@]@K}|${m[@]@K}"; printf '<%s>\n' "${m[@]@k}"
#>$'0 "x" 1 "y z"|k "v w" \n'
#> <k>
#> <v w>

### @P expands a prompt
x=1; p='\u@\h:\w \W\$ $x \101\\'; echo "${p@P}"
#> user@bashkit:~ ~$ 1 A\

### an unknown operator is a bad substitution
echo ${v!}
echo ${}
echo ${a b}
echo "${#v:-x}"
echo end
#> end
#! bash: line 1: ${v!}: bad substitution
#! bash: line 2: ${}: bad substitution
#! bash: line 3: ${a b}: bad substitution
#! bash: line 4: ${#v:-x}: bad substitution

### parameters past nine need braces
set -- a b c d e f g h i j; echo $10 ${10} "[${11}]"
#> a0 j []

### quoted $@ keeps each parameter and joins at the edges
set -- 'a b' '' c; x='1 2'; printf '<%s>\n' $x"$@"$x
#> <1>
#> <2a b>
#> <>
#> <c1>
#> <2>

### quoted $@ with no parameters is no word
count() { echo $#; }; count "$@"; count "$*"; count "$@"''; count "$@$@"; count "a$@"; count ${1+"$@"}
#> 0
#> 1
#> 1
#> 0
#> 1
#> 0

### quoted $* joins with the first character of IFS
set -- a b c; IFS=,:; echo "$*"; IFS=; echo "$*"; unset IFS; echo "$*"; IFS=é; echo "$*"
#> a,b,c
#> abc
#> a b c
#> aébéc

### an assignment joins $@ with spaces and $* with IFS
set -- a b; IFS=,; x=$@ y=$*; echo "$x|$y"
#> a b|a,b

### parameters can be sliced, with $0 at offset zero
set -- a b c d; echo "${@:2}|${@:2:2}|${@: -1}|${@:0:2}|${*:3}|${@:1:$#-1}"
#> b c d|b c|d|bash a|c d|a b c

### operators apply to each parameter
set -- a.c b.c; printf '<%s>\n' "${@%.c}" "${@/#/-I}" "${*^}" "${@@Q}"
#> <a>
#> <b>
#> <-Ia.c>
#> <-Ib.c>
#> <A.c B.c>
#> <'a.c'>
#> <'b.c'>
