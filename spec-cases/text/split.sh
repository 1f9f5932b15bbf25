### by lines and by bytes
seq 5 > n; split -l2 n; split -b4 -d --additional-suffix=.bin n p; split -C5 -a1 n c; wc -c x* p* c*
#>  4 xaa
#>  4 xab
#>  2 xac
#>  4 p00.bin
#>  4 p01.bin
#>  2 p02.bin
#>  4 ca
#>  4 cb
#>  2 cc
#> 30 total

### in shares
seq 10 > n; split -n l/3 n; head x*; split -n r/2/3 n; split -n 1/4 n
#> ==> xaa <==
#> 1
#> 2
#> 3
#> 4
#>
#> ==> xab <==
#> 5
#> 6
#> 7
#>
#> ==> xac <==
#> 8
#> 9
#> 10
#> 2
#> 5
#> 8
#> 1
#> 2
#>$'3'

### suffixes grow, unless their length is given
seq 92 | split -dl1; echo x89 x9*; seq 11 | split -dl1 -a1 - y
#> x89 x9000 x9001
#! split: output file suffixes exhausted
#? 1

### a filter
seq 3 | split -l2 --filter='echo $FILE $(wc -l)'
#> xaa 2
#> xab 1

### errors
split -l0; split -l1 -b1; echo a > xaa; split xaa
#! split: invalid number of lines: ‘0’: Numerical result out of range
#! split: cannot split in more than one way
#! Try 'split --help' for more information.
#! split: 'xaa' would overwrite input; aborting
#? 1
