### every pair of equal keys
printf 'a 1\na 2\nb 3\n' > f; printf 'a x\na y\nc z\n' > g; join f g; join -v2 f g; join -a1 -a2 -e- -o auto f g
#> a 1 x
#> a 1 y
#> a 2 x
#> a 2 y
#> c z
#> a 1 x
#> a 1 y
#> a 2 x
#> a 2 y
#> b 3 -
#> c - z

### fields, a separator and a header
printf 'name,id\nann,1\n' > f; printf 'id,city\r\n1,Köln\r\n' > g; join --header -t, -1 2 -o 1.1,0,2.2 f g
#>$'name,id,city\r\n'
#>$'ann,1,Köln\r\n'

### unsorted input
printf 'a\nc\nb\n' > f; printf 'b\nd\n' > g; join f g
#! join: f:3: is not sorted: b
#! join: input is not in sorted order
#? 1

### errors
join a; join -j0 a b; join -o 3.1 a b; join nope nope
#! join: missing operand after ‘a’
#! Try 'join --help' for more information.
#! join: invalid field number: ‘0’
#! join: invalid file number in field spec: ‘3.1’
#! join: nope: No such file or directory
#? 1
