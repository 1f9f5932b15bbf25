### every line comes once
seq 100 | shuf | sort -n | uniq | wc -l; shuf -i 1-1000000000000 -n2 | wc -l; shuf -rn3 -e x
#> 100
#> 2
#> x
#> x
#> x

### a source of randomness fixes the order
seq 1000 > r; shuf --random-source=r -e a b c d e; seq 50 | shuf -n3 --random-source=r
#> e
#> c
#> a
#> d
#> b
#> 37
#> 48
#> 47

### errors
shuf -i 3-1; shuf -n x; shuf -r < /dev/null
#! shuf: invalid input range: ‘3-1’
#! shuf: invalid line count: ‘x’
#! shuf: no lines to repeat
#? 1
