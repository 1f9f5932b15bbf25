### a, i and c in all their forms
seq 3 | sed -e '1i  one' -e '1a\  two' -e '2a\' -e 'three\' -e 'four' -e '3c\
five\tx'
#> one
#> 1
#>   two
#> 2
#> three
#> four
#> five	x

### c prints once for a range
seq 5 | sed '2,4c gone'; seq 3 | sed '2!c x'
#> 1
#> gone
#> 5
#> x
#> 2
#> x

### the hold space
seq 3 | sed '1!G;h;$!d'; seq 3 | sed -n 'H;${x;s/\n/,/g;p}'; echo a | sed 'z;s/^$/empty/'
#> 3
#> 2
#> 1
#> ,1,2,3
#> empty

### n, N, P and D
seq 5 | sed -n 'n;p'; seq 3 | sed 'N;s/\n/+/'; printf 'a\na\nb\n' | sed '$!N;/^\(.*\)\n\1$/!P;D'; seq 3 | sed --posix N
#> 2
#> 4
#> 1+2
#> 3
#> a
#> b
#> 1
#> 2

### branches
seq 3 | sed ':a;N;$!ba;s/\n/ /g'; echo 1234567 | sed -E ':x s/([0-9])([0-9]{3})\b/\1,\2/;tx'; seq 2 | sed 's/1/a/;T;s/$/!/'
#> 1 2 3
#> 1,234,567
#> a!
#> 2

### q and Q
seq 5 | sed '2{a x
q7}'; echo $?; seq 5 | sed 2Q; yes | sed 1q; seq 3 > f; { sed 1q; cat; } < f
#> 1
#> 2
#> x
#> 7
#> 1
#> y
#> 1
#> 2
#> 3

### r, R, w and W
printf 'x\ny\n' > in; seq 3 | sed -e '1r in' -e 'R in' -e 'r nope'; echo a | sed '0r in'
seq 4 | sed -n -e 'N;W first' -e '$w /dev/stdout' -e '9w never'; cat first never; echo b | sed '1r /dev/stdin' in
#> 1
#> x
#> y
#> x
#> 2
#> y
#> 3
#> x
#> y
#> a
#> 3
#> 4
#> 1
#> 3
#> x
#> b
#> y

### l, = and F
printf 'a\tb\\é\n' | sed -n 'l;l 6;=;F'
#> a\tb\\\303\251$
#> a\tb\
#> \\\
#> \303\
#> \251$
#> 1
#> -

### a missing last newline stays missing
printf a | sed p; echo; printf a | sed '$a\'; printf a | sed G; printf a > f; sed '' f f
#> a
#> a
#> a
#> a
#>
#> a
#>$'a'

### -z
printf 'a\nb\n' | sed -z 's/\n/,/g' | od -An -c; printf 'a\0b\0' | sed -z '1d;s/^/>/' | od -An -c
#>    a   ,   b   ,
#>    >   b  \0

### script files, comments and #n
printf '#n\n# note\n/2/ {\n  p # why\n}\n' > s; seq 3 | sed -f s; echo 's/1/x/' | sed -f - <(echo 1)
#> 2
#> x

### errors say where they are
for s in k 's/a/b' 's/a/b/z' 's/\(/x/' 's/a/\1/' 'y/ab/c/' '{p' 'p}' 1,p 0p 'p x' a 1,2q : '/a' 'b nowhere' 'w /nope/x'; do
  sed "$s" /dev/null; echo $?
done
printf 'p\nk\n' > s; sed -f s; sed -e p -e k; sed --sandbox 'w x'; sed p .
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 4
#> 4
#! sed: -e expression #1, char 1: unknown command: `k'
#! sed: -e expression #1, char 5: unterminated `s' command
#! sed: -e expression #1, char 7: unknown option to `s'
#! sed: -e expression #1, char 7: Unmatched ( or \(
#! sed: -e expression #1, char 7: invalid reference \1 on `s' command's RHS
#! sed: -e expression #1, char 7: strings for `y' command are different lengths
#! sed: -e expression #1, char 0: unmatched `{'
#! sed: -e expression #1, char 2: unexpected `}'
#! sed: -e expression #1, char 3: unexpected `,'
#! sed: -e expression #1, char 2: invalid usage of line address 0
#! sed: -e expression #1, char 3: extra characters after command
#! sed: -e expression #1, char 1: expected \ after `a', `c' or `i'
#! sed: -e expression #1, char 4: command only uses one address
#! sed: -e expression #1, char 1: ":" lacks a label
#! sed: -e expression #1, char 2: unterminated address regex
#! sed: can't find label for jump to `nowhere'
#! sed: couldn't open file /nope/x: No such file or directory
#! sed: file s line 2: unknown command: `k'
#! sed: -e expression #2, char 1: unknown command: `k'
#! sed: -e expression #1, char 1: e/r/w commands disabled in sandbox mode
#! sed: read error on .: Is a directory
#? 4

### a write error has status 4
echo a | sed p 2>/dev/null >&-; echo $?
#> 4
