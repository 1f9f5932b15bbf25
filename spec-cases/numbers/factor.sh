### small and large numbers
factor 0 1 2 360 +0099 99999989 100000007 600851475143 18446744073709551617 1000000016000000063 100140049 3825123056546413051
#> 0:
#> 1:
#> 2: 2
#> 360: 2 2 2 3 3 5
#> 99: 3 3 11
#> 99999989: 99999989
#> 100000007: 100000007
#> 600851475143: 71 839 1471 6857
#> 18446744073709551617: 274177 67280421310721
#> 1000000016000000063: 1000000007 1000000009
#> 100140049: 10007 10007
#> 3825123056546413051: 149491 747451 34233211

### standard input
printf '6 8\n\t9' | factor; seq 99999990 100000500 | factor | cksum
#> 6: 2 3
#> 8: 2 2 2
#> 9: 3 3
#> 2442801668 12864

### a bad number is reported, and the rest are factored
factor 4 x 1.5 6; printf '6\r\n' | factor
#> 4: 2 2
#> 6: 2 3
#! factor: ‘x’ is not a valid positive integer
#! factor: ‘1.5’ is not a valid positive integer
#! factor: ‘6\r’ is not a valid positive integer
#? 1
