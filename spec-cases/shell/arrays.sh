### an array expands by element, joined, or as its first
a=(x 'y z' ''); printf '<%s>\n' "${a[@]}" "${a[*]}" ${a[@]} "$a" "$a[1]"
#> <x>
#> <y z>
#> <>
#> <x y z >
#> <x>
#> <y>
#> <z>
#> <x>
#> <x[1]>

### lengths count elements or characters
a=(one three); echo ${#a[@]} ${#a[*]} ${#a} ${#a[1]} ${#a[5]} ${#u[@]}
#> 2 2 3 5 0 0

### an array may be sparse
a=([5]=x y [2]=z); a[1000000000000]=w; echo "${!a[@]} / ${a[@]} / ${#a[@]}"
#> 2 5 6 1000000000000 / z x y w / 4

### appending goes after the highest index
a=([3]=x); a+=(y z); a[3]+=1; a+=0; declare -p a
#> declare -a a=([0]="0" [3]="x1" [4]="y" [5]="z")

### negative subscripts count from the end
a=(x y [9]=z); echo "${a[-1]}[${a[-2]}]"; a[-1]=w; unset 'a[-9]'; declare -p a
#> z[]
#> declare -a a=([0]="x" [9]="w")

### a subscript before the start is an error
a=(x); echo "[${a[-2]}]"
a[-2]=y
echo "next $?"
#> []
#> next 1
#! bash: line 1: a: bad array subscript
#! bash: line 2: a[-2]: bad array subscript

### unsetting an element leaves a hole
a=(x y z); unset 'a[1]'; declare -p a; a=("${a[@]}"); declare -p a; unset a; echo ${#a[@]}
#> declare -a a=([0]="x" [2]="z")
#> declare -a a=([0]="x" [1]="z")
#> 0

### a slice starts at an index and counts elements
a=([1]=p [4]=q [7]=r [8]=s); echo "${a[@]:2:2}|${a[@]: -2}|${a[*]:7}|${a[@]:9}|${a[1]:0:1}"
#> q r|r s|r s||p

### a slice may not have a negative length
a=(x y z); echo "${a[@]:0:-1}"
#! bash: line 1: -1: substring expression < 0
#? 1

### operators apply to each element
a=(a.c 'b b.c'); printf '<%s>\n' "${a[@]%.c}" "${a[@]/b/X}" "${a[@]^^}" "${a[*]/%/,}"
#> <a>
#> <b b>
#> <a.c>
#> <X b.c>
#> <A.C>
#> <B B.C>
#> <a.c, b b.c,>

### an empty array is no word, and takes a default
a=(); set -- "${a[@]}"; echo $# "${a[@]:-none}" "[${a[@]+set}]"; a=(''); echo "${a[@]:-none}[${a[@]+set}]"
#> 0 none []
#> none[set]

### a scalar is an array of one
v=x; echo "${v[0]} ${v[@]} ${#v[@]} ${!v[@]}"; v[2]=y; v=z; declare -p v
#> x x 1 0
#> declare -a v=([0]="z" [2]="y")

### an array literal may span lines and hold comments
a=(
  one # first
  'two 2'

  $(echo 3 4)
); declare -p a
#> declare -a a=([0]="one" [1]="two 2" [2]="3" [3]="4")

### a literal is expanded before it is stored
a=(x y); a=("${a[1]}" "${a[0]}" "${a[@]}"); echo "${a[@]}"
#> y x x y

### a subscript is an expression or a key, by the kind of array
declare -A m; i=2; a[i+1]=x; m[i+1]=y; declare -p a m
#> declare -a a=([3]="x")
#> declare -A m=([i+1]="y" )

### a subscript may hold blanks and substitutions
a[1 + 1]=x; a[$(echo 3)]=y; echo "${a[ 2 ]}${a[$(echo 3)]}"
#> xy

### a key may be any text
declare -A m
for k in 'a b' ']' '$x' '*' "'" é __proto__; do m=(); m[$k]=1; echo "${!m[@]} ${m[$k]}"; done
#> a b 1
#> ] 1
#> $x 1
#> * 1
#> ' 1
#> é 1
#> __proto__ 1

### keys come in bash's hash order
declare -A m=([one]=1 [two]=2 [three]=3 [four]=4 [a]=5 [b]=6 [10]=7); echo "${!m[@]}"; echo "${m[@]}"
#> four b a two three one 10
#> 4 6 5 2 3 1 7

### an associative array can be extended, appended to and trimmed
declare -A m=([a]=1); m+=([b]=2); m[a]+=x; k=b; unset 'm[$k]'; declare -p m
#> declare -A m=([a]="1x" )

### an associative literal may list keys and values in turn
declare -A m=(a 1 'b c' 2 d); echo "${m[a]}|${m[b c]}|${m[d]-unset}"
#> 1|2|

### an empty key is an error
declare -A m; k=; m[$k]=1
echo "next $?"
#> next 1
#! bash: line 1: m[$k]: bad array subscript

### -v asks whether an element is set
a=(x [2]=''); declare -A m=([k]=); for r in 'a[1]' 'a[2]' 'm[k]' 'm[j]' m; do [[ -v $r ]]; echo "$r $?"; done
#> a[1] 1
#> a[2] 0
#> m[k] 0
#> m[j] 1
#> m 1

### an array cannot change its kind
a=(1); declare -A a; declare -A m; declare -a m; echo $?
#> 1
#! bash: line 1: declare: a: cannot convert indexed to associative array
#! bash: line 1: declare: m: cannot convert associative to indexed array

### an element cannot hold a list
a[0]=(x y)
echo "next $?"
#> next 1
#! bash: line 1: a[0]: cannot assign list to array member

### arrays are not exported
export a=(x y); env | grep -c '^a='
#> 0
#? 1

### declare -p output can be read back
a=('x y' $'\n' '"$`\'); text=$(declare -p a); echo "$text"; unset a; eval "$text"; echo ${#a[@]}
#> declare -a a=([0]="x y" [1]=$'\n' [2]="\"\$\`\\")
#> 3

### names given to read and printf -v may have subscripts
i=1; read -r 'a[i]' <<< x; printf -v 'a[i+1]' %03d 7; declare -p a
#> declare -a a=([1]="x" [2]="007")

### a slice of an associative array counts from 1
declare -A h=([k]=v [l]=w [m]=x)
for o in -5 -4 -3 -2 -1 0 1 2 3 4; do echo "$o: ${h[@]:$o}|${h[@]:$o:0}|${h[@]:$o:2}|"; done
#> -5: |||
#> -4: x w v|x|x w|
#> -3: x w v|x|x w|
#> -2: w v|w|w v|
#> -1: v|v|v|
#> 0: x w v|x|x w|
#> 1: x w v|x|x w|
#> 2: w v|w|w v|
#> 3: v|v|v|
#> 4: |||
