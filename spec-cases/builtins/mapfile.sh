### skipping, counting and the origin
a=(x y z); seq 6 | { mapfile -t -s1 -n2 -O1 a; declare -p a; readarray; declare -p MAPFILE; }
#> declare -a a=([0]="x" [1]="2" [2]="3")
#> declare -a MAPFILE=([0]=$'4\n' [1]=$'5\n' [2]=$'6\n')

### delimiters
mapfile -d '' a < <(printf 'a\0b c\0d'); mapfile -d , b <<<'a,b'; declare -p a b
#> declare -a a=([0]="a" [1]="b c" [2]="d")
#> declare -a b=([0]="a," [1]=$'b\n')

### the callback
mapfile -t -C echo -c 2 a < <(printf '%s\n' a "b'c" d e)
#> 1 b'c
#> 3 e

### mistakes
mapfile -n x; mapfile -O x; mapfile -c 0; mapfile 1a; mapfile ''; echo $?
#> 2
#! bash: line 1: mapfile: x: invalid line count
#! bash: line 1: mapfile: x: invalid array origin
#! bash: line 1: mapfile: 0: invalid callback quantum
#! bash: line 1: mapfile: `1a': not a valid identifier
#! bash: line 1: mapfile: empty array variable name
