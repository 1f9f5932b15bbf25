### a page has a header and margins
seq 3 | pr -l12 -D date -h title -n
#>
#>
#> date                            title                             Page 1
#>
#>
#>     1	1
#>     2	2
#>
#>
#>
#>
#>
#>
#>
#> date                            title                             Page 2
#>
#>
#>     3	3
#>
#>
#>
#>
#>
#>

### columns, down and across
seq 7 | pr -3t -w30; seq 5 | pr -2at -s,
#> 1	  4	    6
#> 2	  5	    7
#> 3
#> 1,2
#> 3,4
#> 5

### files side by side
seq 2 > a; echo x > b; pr -mt -w20 a b
#> 1	  x
#>$'2\t  \n'
