### steps, up and down
seq 2; seq -1 1; seq 5 -2 1; seq 2 1; seq -s, 3
#> 1
#> 2
#> -1
#> 0
#> 1
#> 5
#> 3
#> 1
#> 1,2,3

### decimals add up exactly
seq 0 0.1 0.3; seq 1 0.50 2; seq 1e1 1.1e1
#> 0.0
#> 0.1
#> 0.2
#> 0.3
#> 1.00
#> 1.50
#> 2.00
#> 10
#> 11

### beyond the safe integers
seq 9007199254740991 9007199254740994; seq 99999999999999999999 100000000000000000000; seq inf | head -1
#> 9007199254740991
#> 9007199254740992
#> 9007199254740993
#> 9007199254740994
#> 99999999999999999999
#> 100000000000000000000
#> 1

### widths and formats
seq -w 9 10; seq -w -1 1; seq -w 01 2; seq -f 'n%03g%%' 2; seq -f %g 999999 1000000
#> 09
#> 10
#> -1
#> 00
#> 01
#> 01
#> 02
#> n001%
#> n002%
#> 999999
#> 1e+06

### errors
seq; seq x; seq 1 0 2; seq -f %d 1; seq -f %g%g 1; seq -wf %g 1
#! seq: missing operand
#! Try 'seq --help' for more information.
#! seq: invalid floating point argument: ‘x’
#! Try 'seq --help' for more information.
#! seq: invalid Zero increment value: ‘0’
#! Try 'seq --help' for more information.
#! seq: format ‘%d’ has unknown %d directive
#! seq: format ‘%g%g’ has too many % directives
#! seq: format string may not be specified when printing equal width strings
#! Try 'seq --help' for more information.
#? 1
