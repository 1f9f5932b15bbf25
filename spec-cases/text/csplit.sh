### at each match
printf '# a\n1\n# b\n2' > f; csplit -z -f p -b %d.md f '/^#/' '{*}'; head p*
#> 6
#> 5
#> ==> p0.md <==
#> # a
#> 1
#>
#> ==> p1.md <==
#> # b
#>$'2'

### line numbers, skips and offsets
seq 9 > n; csplit -s n 3 %5% /7/+1; head xx*
#> ==> xx00 <==
#> 1
#> 2
#>
#> ==> xx01 <==
#> 5
#> 6
#> 7
#>
#> ==> xx02 <==
#> 8
#> 9

### a failure removes the pieces, unless -k
seq 3 > n; csplit n 2 /x/; echo xx*; csplit -sk n 9; echo xx*
#> 2
#> 4
#> xx*
#> xx00
#! csplit: ‘/x/’: match not found
#! csplit: ‘9’: line number out of range
