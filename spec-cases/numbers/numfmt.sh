### to units
for unit in si iec iec-i; do numfmt --to=$unit -- 0 1 999 1000 1001 1024 9999 10001 999999 1048576 -1500 1.5 123456789012345 | xargs; done
#> 0 1 999 1.0K 1.1K 1.1K 10K 11K 1.0M 1.1M -1.5K 2 124T
#> 0 1 999 1000 1001 1.0K 9.8K 9.8K 977K 1.0M -1.5K 2 113T
#> 0 1 999 1000 1001 1.0Ki 9.8Ki 9.8Ki 977Ki 1.0Mi -1.5Ki 2 113Ti

### from units
numfmt --from=auto 1K 1Ki 1.1M 2.7G 0.3K; numfmt --from=iec 1.5K 3; numfmt --from=iec-i 2Mi; numfmt --from-unit=512 --to-unit=Ki 7; numfmt 1.50 007
#> 1000
#> 1024
#> 1100000
#> 2700000000
#> 300
#> 1536
#> 3
#> 2097152
#> 4
#> 1.50
#> 7

### rounding
for method in up down from-zero towards-zero nearest; do numfmt --to=si --round=$method -- 1450 -1450 1100 15500 | xargs; done
#> 1.5K -1.4K 1.1K 16K
#> 1.4K -1.5K 1.1K 15K
#> 1.5K -1.5K 1.1K 16K
#> 1.4K -1.4K 1.1K 15K
#> 1.5K -1.5K 1.1K 16K

### formats, padding and suffixes
numfmt --format='[%8.2f]' --to=iec 123456; numfmt --format='%-6f|' 12; numfmt --format=%06f -- -12; numfmt --format=%.1f 1.21
numfmt --padding=7 --suffix=B --to=si 2000B 5; numfmt --grouping 1234567; numfmt --format=%.3f --to=si 1234 12
#> [ 120.57K]
#> 12    |
#> -00012
#> 1.3
#>   2.0KB
#>      5B
#> 1234567
#> 1.234K
#> 12.000

### fields keep their width
printf 'name size\na    2048 x\n  b\t4096\n' | numfmt --header --field=2 --to=iec; echo 1000:2000:3000 | numfmt -d: --field=2- --to=si
printf '  1000 2000' | numfmt --field=- --to=si
#> name size
#> a    2.0K x
#>   b 4.0K
#> 1000:2.0K:3.0K
#>$'  1.0K 2.0K'

### invalid numbers
for text in x 1x 1K 1. '' $'1\r' 99999999999999999999; do numfmt "$text"; done; numfmt --from=si 1Ki; numfmt --from=iec-i 1K
for mode in fail warn ignore; do numfmt --invalid=$mode --to=si x 1000; echo $?; done
#> x
#> 1.0K
#> 2
#> x
#> 1.0K
#> 0
#> x
#> 1.0K
#> 0
#! numfmt: invalid number: ‘x’
#! numfmt: invalid suffix in input: ‘1x’
#! numfmt: rejecting suffix in input: ‘1K’ (consider using --from)
#! numfmt: invalid number: ‘1.’
#! numfmt: invalid number: ‘’
#! numfmt: invalid suffix in input: ‘1\r’
#! numfmt: value too large to be printed: '1e+20' (consider using --to)
#! numfmt: invalid suffix in input ‘1Ki’: ‘i’
#! numfmt: missing 'i' suffix in input: ‘1K’ (e.g Ki/Mi/Gi)
#! numfmt: invalid number: ‘x’
#! numfmt: invalid number: ‘x’

### bad options
numfmt --format=x; numfmt --format=%d; numfmt --format=%f%f; numfmt --padding=0; numfmt --to-unit=0; numfmt -d ab; numfmt --header=0
#! numfmt: format ‘x’ has no % directive
#! numfmt: invalid format ‘%d’, directive must be %[0]['][-][N][.][N]f
#! numfmt: format ‘%f%f’ has too many % directives
#! numfmt: invalid padding value ‘0’
#! numfmt: invalid unit size: ‘0’
#! numfmt: the delimiter must be a single character
#! numfmt: invalid header value ‘0’
#? 1
