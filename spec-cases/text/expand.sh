### tabs to spaces
printf '\ta\tb\tc\n' > f; expand f; expand -it4 f; expand -t 2,5 f; expand -t 1,+3 f
#>         a       b       c
#>     a	b	c
#>   a  b c
#>  a  b  c

### spaces to tabs
echo '        a       b c' > f; unexpand f; unexpand -a f; unexpand -t4 f
#> 	a       b c
#> 	a	b c
#> 		a		b c

### bad stops
expand -t0; expand -t 4,2; expand -t x
#! expand: tab size cannot be 0
#! expand: tab sizes must be ascending
#! expand: tab size contains invalid character(s): ‘x’
#? 1
