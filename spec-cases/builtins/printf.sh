### -v assigns, to an element too, up to a NUL
printf -v 'a[1+1]' '%03d' 7; printf -v b 'x\0y'; printf -v c ''; printf 'abc%n\n' n; declare -p a b c n
#> abc
#> declare -a a=([2]="007")
#> declare -- b="x"
#> declare -- c=""
#> declare -- n="3"

### bad command lines
printf; echo $?; printf -v 'a b' x; echo $?; printf -x; readonly r; printf -v r x; echo $?
#> 2
#> 2
#> 1
#! printf: usage: printf [-v var] format [arguments]
#! bash: line 1: printf: `a b': not a valid identifier
#! bash: line 1: printf: -x: invalid option
#! printf: usage: printf [-v var] format [arguments]
#! bash: line 1: r: readonly variable

### warnings keep their place among the lines
printf '%d\n' 1 x 3 2>&1; echo $?; printf -v v '%d,' 1 x 3; echo "$v"
#> 1
#> bash: line 1: printf: x: invalid number
#> 0
#> 3
#> 1
#> 1,0,3,
#! bash: line 1: printf: x: invalid number

### long output
printf -v v '%20000s' a b c; echo ${#v}; printf '%s\n' {1..20000} | tail -1
#> 60000
#> 20000

### times follow an exported TZ
TZ=EST5 printf '%(%F %T %Z)T\n' 86400
#> 1970-01-01 19:00:00 EST

### the program in /usr/bin
env printf '%d %q\n' x 'a b' 2>&1; env printf -- 'a\n' b; env printf
#> printf: ‘x’: expected a numeric value
#> 0 'a b'
#> a
#! printf: warning: ignoring excess arguments, starting with ‘b’
#! printf: missing operand
#! Try 'printf --help' for more information.
#? 1
