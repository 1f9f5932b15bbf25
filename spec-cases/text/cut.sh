### fields come in their own order, and plain lines pass
printf 'a,b,c,d\nplain\n,x\r\n' > f; cut -d, -f3,1 f; cut -sd, -f2- f; cut -d, -f2 --complement --output-delimiter=' | ' f
#> a,c
#> plain
#>
#> b,c,d
#>$'x\r\n'
#> a | c | d
#> plain
#>

### bytes, even with -c
echo aébc | cut -c1-3; printf abcdef | cut -b1,2,4- --output-delimiter=:
#> aé
#> a:b:def

### lines as fields
seq 3 | cut -d $'\n' -f2
#> 2

### errors
cut; cut -f0; cut -f3-1; cut -f1x; cut -d ab -f1; cut -c1 -d,
#! cut: you must specify a list of bytes, characters, or fields
#! Try 'cut --help' for more information.
#! cut: fields are numbered from 1
#! Try 'cut --help' for more information.
#! cut: invalid decreasing range
#! Try 'cut --help' for more information.
#! cut: invalid field value ‘x’
#! Try 'cut --help' for more information.
#! cut: the delimiter must be a single character
#! Try 'cut --help' for more information.
#! cut: an input delimiter may be specified only when operating on fields
#! Try 'cut --help' for more information.
#? 1
