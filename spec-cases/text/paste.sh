### side by side, and in series
seq 3 > a; printf x > b; paste a b; paste -d ',\0' a b a; paste -sd+ a b; seq 5 | paste - -
#> 1	x
#>$'2\t\n'
#>$'3\t\n'
#> 1,x1
#> 2,2
#> 3,3
#> 1+2+3
#> x
#> 1	2
#> 3	4
#>$'5\t\n'

### errors
paste nope; paste -d '\'
#! paste: nope: No such file or directory
#! paste: delimiter list ends with an unescaped backslash: \
#? 1

### an empty list joins with nothing
seq 2 | paste -d '' - -
#> 12
