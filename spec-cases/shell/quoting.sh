### single quotes keep every character
echo '$HOME `x` \n "q" * ~ {a,b} #'
#> $HOME `x` \n "q" * ~ {a,b} #

### double quotes expand but do not split or glob
touch f; v='a  *'; printf '<%s>\n' "$v" "$(echo "$v")" "$((1 + 1))"
#> <a  *>
#> <a  *>
#> <2>

### in double quotes a backslash escapes only five characters
printf '%s\n' "\$ \` \" \\ \a \' a\
b"
#> $ ` " \ \a \' ab

### outside quotes a backslash escapes anything
printf '<%s>\n' \a \$x a\ b \\ \# \*
#> <a>
#> <$x>
#> <a b>
#> <\>
#> <#>
#> <*>

### a backslash and newline vanish, even inside a name or an operator
ec\
ho a &\
& echo 'b\
c'
#> a
#> b\
#> c

### adjacent pieces form one word
v=d; printf '<%s>\n' a'b'"c"$v$'e'\f 'it'\''s'
#> <abcdef>
#> <it's>

### empty quotes make an empty argument
e=; printf '<%s>\n' '' "" $e "$e" $e'' $''
#> <>
#> <>
#> <>
#> <>
#> <>

### ANSI-C quoting knows the control escapes
printf %s $'\a\b\e\E\f\n\r\t\v\\\'\"\?' | od -An -tx1
#>  07 08 1b 1b 0c 0a 0d 09 0b 5c 27 22 3f

### ANSI-C quoting knows octal, hex, Unicode and control characters
printf %s $'\101\1011\x41\x4g\u00e9\U0001F600\cA\c?\xff' | od -An -tx1
#>  41 41 31 41 04 67 c3 a9 f0 9f 98 80 01 7f ff

### ANSI-C quoting keeps an unknown escape and ends at NUL
printf '<%s>\n' $'\q\x\u' $'a\0b'c
#> <\q\x\u>
#> <ac>

### ANSI-C quoting is not special in double quotes
echo "$'a\tb'"
#> $'a\tb'

### a locale string acts as double quotes
v=1; echo $"v  is $v"
#> v  is 1

### a dollar sign that starts nothing is literal
echo $ "$" a$ "a$ b" $% "$/" $,
#> $ $ a$ a$ b $% $/ $,

### a hash starts a comment only at the start of a word
echo a#b '#c' \#d $# #e
echo f;#g
#> a#b #c #d 0
#> f

### a comment does not continue past a backslash
# one \
echo two
#> two

### quotes start afresh inside a substitution
echo "a $(echo "b  $(echo "c  d")") e"
#> a b  c  d e

### a quoted keyword is an ordinary command
"if" true; \for x
#! bash: line 1: if: command not found
#! bash: line 1: for: command not found
#? 127

### keywords are plain words after the command name
echo if then fi do done { } ! [[ ]] in time
#> if then fi do done { } ! [[ ]] in time

### quotes that come from a variable are data
v="'a b' \"c\" \$HOME;"; printf '<%s>\n' $v
#> <'a>
#> <b'>
#> <"c">
#> <$HOME;>

### a carriage return is part of the word
printf 'v=1\r\n\r\necho "[$v]"\n' > s; bash s
#>$'[1\r]\n'
#! s: line 2: $'\r': command not found

### a trailing backslash at the end of the script is literal
echo a\
#> a\
