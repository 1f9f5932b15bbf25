### arithmetic has any size
expr 1 + 2 \* 3; expr \( 1 + 2 \) \* 3; expr -7 / 2; expr -7 % 2; expr 99999999999999999999 \* 99999999999999999999; expr 007 + 0; expr 007
#> 7
#> 9
#> -3
#> -1
#> 9999999999999999999800000000000000000001
#> 7
#> 007

### comparisons are of numbers if they can be
expr 10 \< 9; expr 10 \< 9a; expr 01 = 1; expr a != b; expr b \>= a; expr a == a
#> 0
#> 1
#> 1
#> 1
#> 1
#> 1

### the side that does not count cannot fail
expr 1 \| 1 / 0; expr 0 \& 1 / 0; expr '' \| ''; expr 00 \| x; expr a \& b
#> 1
#> 0
#> 0
#> x
#> a

### strings count characters
expr length héllo; expr substr héllo 2 2; expr index héllo ol; expr substr abc 0 1; expr + length; LC_ALL=C expr length é
#> 5
#> él
#> 3
#>
#> length
#> 2

### patterns are anchored
expr héllo : 'h.l'; expr abc : b; expr a.txt : '\(.*\)\.txt'; expr match abc 'x\(.\)'; echo $?; expr abc : '^a\|c'
#> 3
#> 0
#> a
#>
#> 1
#> 1

### errors
expr; expr 1 +; expr 1 2; expr a + 1; expr 1 / 0; expr \( 1; expr \( 1 2; expr \); expr a : '\('
#! expr: missing operand
#! Try 'expr --help' for more information.
#! expr: syntax error: missing argument after ‘+’
#! expr: syntax error: unexpected argument ‘2’
#! expr: non-integer argument
#! expr: division by zero
#! expr: syntax error: expecting ')' after ‘1’
#! expr: syntax error: expecting ')' instead of ‘2’
#! expr: syntax error: unexpected ')'
#! expr: Unmatched ( or \(
#? 2
