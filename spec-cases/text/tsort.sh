### an order
echo 'b c a b a d e e' | tsort
#> a
#> e
#> d
#> b
#> c

### a loop is reported and broken
echo 'a b b c c a c d' | tsort
#> a
#> b
#> c
#> d
#! tsort: -: input contains a loop:
#! tsort: a
#! tsort: b
#! tsort: c
#? 1

### an odd word
echo a | tsort
#! tsort: -: input contains an odd number of tokens
#? 1
