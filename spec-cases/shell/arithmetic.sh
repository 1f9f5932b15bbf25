### operators bind as in C
echo $((1 + 2 * 3)) $(((1 + 2) * 3)) $((1 << 2 + 1)) $((1 | 2 & 3 ^ 4)) $((1 < 2 == 1)) $((7 - 2 - 1))
#> 7 9 8 7 1 4

### division truncates towards zero
echo $((7 / 2)) $((-7 / 2)) $((7 % -3)) $((-7 % 3)) $((-1 / 2))
#> 3 -3 1 -1 0

### powers group to the right, below a unary minus
echo $((2 ** 3 ** 2)) $((-2 ** 2)) $((0 ** 0)) $((3 ** 40))
#> 512 4 1 -6289078614652622815

### numbers may be in any base up to 64
echo $((010)) $((0xfF)) $((2#101)) $((36#Z)) $((64#Z)) $((64#@_)) $((10#08))
#> 8 255 5 35 61 4031 8

### arithmetic wraps at 64 bits
echo $((9223372036854775807 + 1)) $((2 ** 64)) $((4294967297 * 4294967297)) $((18446744073709551617))
min=$((1 << 63)); echo $((min / -1)) $((min % -1)) $((-min))
#> -9223372036854775808 0 8589934593 1
#> -9223372036854775808 0 -9223372036854775808

### integers past 53 bits stay exact
echo $((9007199254740992 + 1)) $((94906267 * 94906267)) $((9007199254740993 % 10))
#> 9007199254740993 9007199515875289 3

### bit operators use all 64 bits
echo $((1 << 40)) $((~0)) $((-8 >> 1)) $((0xFFFFFFFFFF & 0xF00000000F)) $((1 << 64))
#> 1099511627776 -1 -4 1030792151055 1

### logic gives 0 or 1 and stops early
x=0; echo $((5 && 3)) $((!5)) $((0 && x++)) $((1 || x++)) $((0 && 1 / 0)) $x
#> 1 0 0 1 0 0

### a conditional evaluates one branch
echo $((1 ? a = 1 : (b = 2))) "$a,$b" $((0 ? 1 : 0 ? 2 : 3))
#> 1 1, 3

### every operator has an assigning form
x=7; echo $((x += 3)) $((x -= 1)) $((x *= 4)) $((x /= 2)) $((x %= 11)) $((x <<= 3)) $((x >>= 1)) $((x &= 13)) $((x |= 3)) $((x ^= 5))
#> 10 9 36 18 7 56 28 12 15 10

### increments give the old or the new value
x=1; echo $((x++)) $((++x)) $((x--)) $((--x)) $((x+++x)) $((--5)) $((1--1))
#> 1 3 3 1 3 5 2

### a comma gives its last value
echo $((a = b = 2, a * b + 1)) $a
#> 5 2

### unset, empty and blank count as zero
e=; b=' '; echo $((u + e + b)) $(()) $(($u))
#> 0 0 0

### a variable's value is itself an expression
a=b; b='1 + 2'; echo $((a * 2)) $(($b * 2))
#> 6 5

### text is expanded before it is parsed
for op in + '*' '<<'; do echo $((1 $op 2)); done; echo $(("1" + $(echo 2)))
#> 3
#> 2
#> 4
#> 3

### array elements can be read and assigned
a=(1 2 3); declare -A m; i=0; ((a[i++] += 10, a[a[1]]++, m[k]++, m[k] *= 5)); echo "${a[*]} $i ${m[k]} $((a[-1] + a))"
#> 11 2 4 1 5 15

### the command succeeds when the value is not zero
((2)); echo $?; ((0)); echo $?; i=0; ((i++)); echo $?; (()); echo $?
#> 0
#> 1
#> 1
#> 1

### the old bracket form still works
echo $[1 + 2] "$[2 * $[3]]"
#> 3 6

### an expression may span lines
echo $((1 +
  2))
#> 3

### division by zero names the token
echo $((1 / 0))
((x = 5 % 0)); echo $?
#> 1
#! bash: line 1: 1 / 0: division by 0 (error token is "0")
#! bash: line 2: ((: x = 5 % 0: division by 0 (error token is "0")

### a leading zero makes 8 an invalid digit
m=08; echo $((m + 1))
echo $((2#2))
echo $((65#1))
#! bash: line 1: 08: value too great for base (error token is "08")
#! bash: line 2: 2#2: value too great for base (error token is "2#2")
#! bash: line 3: 65#1: invalid arithmetic base (error token is "65#1")
#? 1

### there are no fractions
echo $((1.5 * 2))
v=2.5; ((v > 1)); echo $?
#> 1
#! bash: line 1: 1.5 * 2: syntax error: invalid arithmetic operator (error token is ".5 * 2")
#! bash: line 2: ((: 2.5: syntax error: invalid arithmetic operator (error token is ".5")

### a malformed expression says what was expected
echo $((1 +))
echo $((1 2))
echo $((1 ? 2))
v='(1'; echo $((v))
echo $((1 = 2))
#! bash: line 1: 1 +: syntax error: operand expected (error token is "+")
#! bash: line 2: 1 2: syntax error in expression (error token is "2")
#! bash: line 3: 1 ? 2: `:' expected for conditional expression (error token is "2")
#! bash: line 4: (1: missing `)' (error token is "1")
#! bash: line 5: 1 = 2: attempted assignment to non-variable (error token is "= 2")
#? 1

### a negative exponent is an error
echo $((2 ** -1))
#! bash: line 1: 2 ** -1: exponent less than 0 (error token is "1")
#? 1

### a variable that names itself is caught
a=a; echo $((a))
echo next
#> next
#! bash: line 1: a: expression recursion level exceeded (error token is "a")

### arithmetic cannot assign to a readonly variable
readonly r=1; ((r++)); echo "$? $r"
#> 1 1
#! bash: line 1: r: readonly variable

### a bad expansion drops the line, even inside a test
a=(p q)
[[ 1/0 -eq 1 ]]; echo "only the test fails: $?"
[[ $((1/0)) -eq 1 ]]; echo no
[[ ${a[@]:1:-2} ]]; echo no
[[ ${a:1/0} ]] 2>/dev/null; echo no
(( $(( $(echo 1) / 0 )) )); echo no
for ((i = $((1/0)); 0; )); do :; done; echo no
echo end
#> only the test fails: 1
#> end
#! bash: line 2: [[: 1/0: division by 0 (error token is "0")
#! bash: line 3: 1/0: division by 0 (error token is "0")
#! bash: line 4: -2: substring expression < 0
#! bash: line 6: 1 / 0 : division by 0 (error token is "0 ")
#! bash: line 7: 1/0: division by 0 (error token is "0")

### recursion is bounded when it goes on after a subscript that waits
v=(1) b='v[$(echo 0)]' a='b+a'
(echo $((a))) 2>&1 | grep -c 'recursion level exceeded'
#> 1

### an expansion gives the same value whether it is a whole operand or any other text
x=5
for n in 3 0 -3 010 0x1f ' 4 ' '1+1' x 123456789012345678 ''; do
  echo "$n:" $(( $n * 2 + 1 )) $(( 10 - $n )) $(( 2 * $(echo "$n") + ${#n} )) $(( $n ? $n : 7 )) $x
done 2>&1
#> 3: 7 7 7 3 5
#> 0: 1 10 1 7 5
#> -3: -5 13 -4 -3 5
#> 010: 17 2 19 8 5
#> 0x1f: 63 -21 66 31 5
#>  4 : 9 6 11 4 5
#> 1+1: 4 10 6 2 5
#> x: 11 5 11 5 5
#> 123456789012345678: 246913578024691357 -123456789012345668 246913578024691374 123456789012345678 5
#> bash: line 3: * 2 + 1 : syntax error: operand expected (error token is "* 2 + 1 ")
#? 1

### an expansion may join its neighbour, or supply an operator
n=1 m=2 op=+ v1=8 a=(4 5 6)
echo $(( $n$m )) $(( 1$n )) $(( ${n}0 )) $(( v$n )) $(( 2#$n$n )) $(( $m#11 )) $(( $n $op $m )) $(( a[$n] + $m )) $(( $n--$m ))
#> 12 11 10 8 3 3 3 7 3

### expansions are made before any assignment in the expression
n=1; echo $(( n = 5, $n + n )) $(( n++ + $n )) $n
#> 6 10 6

### an error shows the expression as it was expanded
n=12 z=0
(echo $(( $n / $z + $n )))
(echo $(( $n ** ($z - 1) + $n )))
(echo $(( $n = 1 )))
(echo $(( $n++ )))
(( $n % $z )); echo $?
#> 1
#! bash: line 2: 12 / 0 + 12 : division by 0 (error token is "0 + 12 ")
#! bash: line 3: 12 ** (0 - 1) + 12 : exponent less than 0 (error token is "+ 12 ")
#! bash: line 4: 12 = 1 : attempted assignment to non-variable (error token is "= 1 ")
#! bash: line 5: 12++ : syntax error: operand expected (error token is "+ ")
#! bash: line 6: ((: 12 % 0 : division by 0 (error token is "0 ")
