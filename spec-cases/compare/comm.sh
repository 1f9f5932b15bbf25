### three columns, and fewer
printf 'a\nb\n' > f; printf 'b\nc' > g; comm f g; comm -12 f g; comm -3 --total --output-delimiter=, f g
#> a
#> 		b
#> 	c
#> b
#> a
#> ,c
#> 1,1,1,total

### unsorted input matters once a line is unpaired
printf 'b\na\n' > f; echo c > g; comm f f; comm f g; comm --check-order f f
#> 		b
#> 		a
#> b
#> a
#> 	c
#> 		b
#! comm: file 1 is not in sorted order
#! comm: input is not in sorted order
#! comm: file 1 is not in sorted order
#? 1
