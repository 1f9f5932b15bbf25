### assignments on one line happen left to right
a=1 b=$a a=2 c=$a$b; echo $a $b $c
#> 2 1 21

### a temporary binding comes after the arguments expand
x=old; x=new echo $x; echo $x
#> old
#> old

### temporary bindings see the ones before them
a=1 b=$a env | grep '^[ab]=' | sort; echo "[$a$b]"
#> a=1
#> b=1
#> []

### a temporary binding reaches a function and its children
f() { echo $x; bash -c 'echo $x'; x=changed; }; x=old; x=new f; echo $x
#> new
#> new
#> old

### a binding stays when the command expands to nothing
x=1 $empty; echo $x
#> 1

### a binding before eval or source is temporary
x=1 eval 'echo $x'; echo 'echo $x' > s; x=2 . ./s; echo "[$x]"
#> 1
#> 2
#> []

### a word is an assignment only with a valid, unquoted name
1x=a; a-b=c; "v"=1; v = 1; w=x=1; $w
#! bash: line 1: 1x=a: command not found
#! bash: line 1: a-b=c: command not found
#! bash: line 1: v=1: command not found
#! bash: line 1: v: command not found
#! bash: line 1: x=1: command not found
#? 127

### only exported variables reach a child
a=1; export b=2 c; b=3; c=4; bash -c 'echo "[$a][$b][$c]"'
#> [][3][4]

### a variable can be declared yet unset
declare v; export w; declare -a a; declare -p v w a; echo "${v-unset}"; env | grep -c ^w=
#> declare -- v
#> declare -x w
#> declare -a a
#> unset
#> 0
#? 1

### allexport exports each assignment
set -a; v=1; for w in 2; do :; done; set +a; x=3; bash -c 'echo "$v$w$x"'
#> 12

### locals are visible to the functions called
inner() { echo $v; v=inner; }; outer() { local v=outer; inner; echo $v; }; v=global; outer; echo $v
#> outer
#> inner
#> global

### a new local starts unset
v=global; f() { local v; echo "${v-unset}"; local v=1; local v; echo $v; }; f
#> unset
#> 1

### a local can start from the value it hides
v=global; f() { local v=$v+; echo $v; }; f; echo $v
#> global+
#> global

### unsetting one's own local leaves it local
v=global; f() { local v=1; unset v; echo "${v-unset}"; v=2; }; f; echo $v
#> unset
#> global

### unsetting a caller's local reveals the outer variable
v=global; drop() { unset v; }; f() { local v=1; drop; echo $v; }; f
#> global

### declare is local in a function unless it has -g
f() { declare a=1; declare -g b=2; local c=3; declare -g c=4; echo $c; }; f; echo "[$a][$b][$c]"
#> 3
#> [][2][4]

### a local inherits the export of what it hides
export v=1; f() { local v=2; bash -c 'echo $v'; }; f
#> 2

### an integer variable evaluates what it is given
declare -i n=2+3; n+=n*2; echo $n; n=word; echo $n; declare -ai a=(1+1 2*3); echo "${a[@]}"
#> 15
#> 0
#> 2 6

### case attributes convert on assignment
declare -u u=abé; declare -l l=ABC; u+=d; l+=D; echo $u $l
#> ABÉD abcd

### assigning to a readonly variable abandons the line
readonly r=1; r=2; echo same line
echo "next $? $r"
#> next 1 1
#! bash: line 1: r: readonly variable

### a readonly variable cannot be unset, hidden or rebound
readonly r=1; unset r; f() { local r=2; }; f; r=3 echo runs; for r in 4; do echo loop; done; echo $r
#> runs
#> 1
#! bash: line 1: unset: r: cannot unset: readonly variable
#! environment: line 1: local: r: readonly variable
#! bash: line 1: r: readonly variable
#! bash: line 1: r: readonly variable

### a nameref reads, writes and unsets its target
v=1; declare -n r=v; r+=2; echo $r $v ${!r}; unset r; echo "${v-unset}"; unset -n r; r=3; echo "${v-unset}"
#> 12 12 v
#> unset
#> unset

### a nameref passes an array to a function
push() { local -n list=$1; list+=("$2"); echo "${!list[@]}"; }; a=(x); push a y; declare -p a
#> 0 1
#> declare -a a=([0]="x" [1]="y")

### a nameref may point at an element or another nameref
a=(x y); declare -n r='a[1]' s=r; s=z; echo $r "${a[@]}"
#> z x z

### a nameref with no target takes the first value as one
declare -n r; r=v; r=1; declare -p r v
#> declare -n r="v"
#> declare -- v="1"

### a for loop repoints a nameref
a=1 b=2; declare -n r; for r in a b; do ((r *= 10)); done; echo $a $b
#> 10 20

### a nameref may not name itself or a non-name
declare -n r=r; declare -n s='a b'; echo $?
#> 1
#! bash: line 1: declare: r: nameref variable self references not allowed
#! bash: line 1: declare: `a b': invalid variable name for name reference

### a circle of namerefs gives a warning
declare -n a=b b=a; echo "[$a]"
#> []
#! bash: line 1: warning: a: circular name reference
