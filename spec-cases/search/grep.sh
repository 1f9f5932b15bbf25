### the status tells of a match, no match and trouble
printf 'one\ntwo\n' > f
grep two f; echo $?; grep six f; echo $?; grep two nope f; echo $?; grep -s two nope; echo $?; grep -q two nope f; echo $?
#> two
#> 0
#> 1
#> f:two
#> 2
#> 2
#> 0
#! grep: nope: No such file or directory
#! grep: nope: No such file or directory

### basic, extended, fixed and Perl patterns
printf 'a+b\naab\nid=42;\n' > f
grep 'a+b' f; grep 'a\+b' f; egrep '^a{2}' f; fgrep 'a+' f; grep -oP '(?<=id=)\d+' f; grep -oP 'id=\K\d+?' f
#> a+b
#> aab
#> aab
#> a+b
#> 42
#> 4

### several patterns come from -e, -f and newlines
printf 'a\nb\nc\nd\n' > f; echo c > p
grep -e a -f p f; grep $'b\nd' f; grep -c -f /dev/null f; grep -vc -f /dev/null f; echo a | grep -f - f
#> a
#> c
#> b
#> d
#> 4
#> a

### thousands of patterns, plain or not
seq 10000 3 19000 > plain; sed 's/./&./' plain > dotted
seq 10000 19000 | grep -cxFf plain; seq 100000 105000 | grep -cf dotted
#> 3001
#> 1667

### words, whole lines and case
printf 'foo\nfoo_bar\nfoo-bar\nFOO\nÉté\n' > f
grep -w foo f; grep -xi foo f; grep -i 'éTÉ' f; grep -i --no-ignore-case FOO f
#> foo
#> foo-bar
#> foo
#> FOO
#> Été
#> FOO

### -o prints each match that is not empty, with its own offset
echo 'baaac aa' | grep -ob 'a*'; echo 'é日本' | grep -o .; echo abcd | grep -oE 'a|ab|abc'
#> 1:aaa
#> 6:aa
#> é
#> 日
#> 本
#> abc

### names, counts and lists of files
echo x > a; echo y > b
grep x a b; grep -h x a b; grep -H x a; grep -c x a b; grep -l x a b; grep -L x a b; grep -lZ x a b | od -An -c
echo x | grep -H x; echo x | grep --label=in -H x -
#> a:x
#> x
#> a:x
#> a:1
#> b:0
#> a
#> b
#>    a  \0
#> (standard input):x
#> in:x

### context joins groups that touch, and sets the others apart
seq 20 > f
grep -n -C1 -e '^3' -e '^6' -e 12 f; grep -A0 --group-separator=@ '^[57]' f; grep -1 --no-group-separator '0$' f f
#> 2-2
#> 3:3
#> 4-4
#> 5-5
#> 6:6
#> 7-7
#> --
#> 11-11
#> 12:12
#> 13-13
#> 5
#> @
#> 7
#> f-9
#> f:10
#> f-11
#> f-19
#> f:20
#> f-9
#> f:10
#> f-11
#> f-19
#> f:20

### context reaches across the blocks of a large file
seq 100000 > f; grep -n -B30000 -A20000 '^50000$' f | sed -n '1p;$p;$='
#> 20000-20000
#> 70000-70000
#> 50001

### -m stops after its trailing context, and leaves a file's other lines unread
seq 5 > f; grep -n -m1 -A2 . f; { grep -m1 2; cat; } < f; grep -v -m2 -c 1 f; yes | grep -m2 y
#> 1:1
#> 2-2
#> 3-3
#> 2
#> 3
#> 4
#> 5
#> 2
#> y
#> y

### -r with no path leaves out the dot
mkdir -p src/lib; echo hit > src/a.js; echo hit > src/lib/b.py; ln -s src link
grep -r hit | sort; grep -rn hit . | sort; grep -Rl hit | sort; grep -r hit src/a.js; grep hit src
#> src/a.js:hit
#> src/lib/b.py:hit
#> ./src/a.js:1:hit
#> ./src/lib/b.py:1:hit
#> link/a.js
#> link/lib/b.py
#> src/a.js
#> src/lib/b.py
#> hit
#! grep: src: Is a directory
#? 2

### the last include or exclude that matches decides
mkdir -p src node_modules; for f in src/a.js src/a.test.js src/b.py node_modules/c.js; do echo hit > $f; done
grep -rl hit --include='*.js' --exclude='*.test.js' --exclude-dir=node_modules/ .
grep -rl hit --exclude='*.js' --include=c.js . | sort; grep -l hit --exclude='a.*' src/*
#> ./src/a.js
#> ./node_modules/c.js
#> ./src/b.py
#> src/b.py

### a symlink loop is a warning
mkdir d; ln -s . d/self; ln -s nope d/broken; grep -R x d 2>&1 | sort
#> grep: d/broken: No such file or directory
#> grep: d/self: warning: recursive directory loop

### binary files match in silence
printf 'a\0a\n' > bin; printf 'a1\na\xff\na3\n' > latin
grep a bin; grep -c a bin; grep -I a bin; grep -a a bin | od -An -c; grep a latin; LC_ALL=C grep -c a. latin
#> 2
#>    a  \0   a  \n
#> a1
#> a3
#> 3
#! grep: bin: binary file matches
#! grep: latin: binary file matches

### CRLF, a BOM and no last newline
printf '\xef\xbb\xbfa\r\nb\r\nc' > f; grep -c '^a' f; grep -c 'b$' f; grep $'b\r$' f; grep c f
#> 0
#> 0
#>$'b\r\n'
#> c

### -z takes NUL as the end of a line
printf 'a\nb\0c\0' | grep -z b | od -An -c; printf 'x {\n y\n}\n' | grep -Pzo '(?s)\{.*\}' | od -An -c
#>    a  \n   b  \0
#>    {  \n       y  \n   }  \0

### colours
echo 'a b a' > f; grep --color=always -nH a f; GREP_COLORS='mt=4:ne' grep --color=always b f; grep --color=auto a f
#>$'\e[35m\e[Kf\e[m\e[K\e[36m\e[K:\e[m\e[K\e[32m\e[K1\e[m\e[K\e[36m\e[K:\e[m\e[K\e[01;31m\e[Ka\e[m\e[K b \e[01;31m\e[Ka\e[m\e[K\n'
#>$'a \e[4mb\e[m a\n'
#> a b a

### -T lines the numbers up
seq 12 > f; grep -Tn 2 f
#>  2:	2
#> 12:	12

### the output file is not searched
echo x > a; grep x a b > b; cat b
#> a:x
#! grep: b: input file is also the output

### bad command lines and patterns
grep; grep -k a; grep -A x a; grep -m x a; grep -EF a; grep '\(' /dev/null; grep -P '(' /dev/null
printf 'a\n[\n' > p; grep -f p /dev/null; grep '[:space:]' /dev/null; echo a | grep -E '*a'
#> a
#! Usage: grep [OPTION]... PATTERNS [FILE]...
#! Try 'grep --help' for more information.
#! grep: invalid option -- 'k'
#! Usage: grep [OPTION]... PATTERNS [FILE]...
#! Try 'grep --help' for more information.
#! grep: x: invalid context length argument
#! grep: invalid max count
#! grep: conflicting matchers specified
#! grep: Unmatched ( or \(
#! grep: missing closing parenthesis
#! grep: p:2: Invalid regular expression
#! grep: character class syntax is [[:space:]], not [:space:]
#! grep: warning: * at start of expression

### a folder's doubled slashes become one
mkdir d; echo x > d/f; grep -r x d//
#> d/f:x

### a pattern with a large worst case is still found in every block
seq -f '%g7 some words 500 ' 30000 > f; grep -cE '[0-9]*17 .* 5[0-9]{2} ' f; grep -c 'words 500 $' f
#> 3000
#> 30000

### the matches of many lines, and whole words beside letters beyond ASCII
seq 30000 | grep -oE '1[0-9]{2}' | md5sum; printf 'a1\nb\n22 3' | grep -o '[0-9][0-9]*'; echo a | grep -o '[0-9]'; echo $?; printf 'éa\na é\néa a\naé\n«a»\n' | grep -nw '[a]'
#> d44a4c312aedd1288e609f464466fc71  -
#> 1
#> 22
#> 3
#> 1
#> 2:a é
#> 3:éa a
#> 5:«a»

### words beyond ASCII in a long text, with and without its last newline
for i in {1..3000}; do echo "é$i «größe$((i % 7))» сигнал_$i $i"; done > f; printf 'ñ12 日本\n12' >> f; grep -oE '\w+' f | md5sum; grep -w '[0-9]*12' f | md5sum; grep -v '\<GRÖ.E[1-5]\>' -i f | md5sum; grep -c '\b12\b' f; grep -v é f
#> 254988bb38a74d941bc1d9d74413ede2  -
#> d795b1f00b8fc62349f31f13a21a29e4  -
#> 8591e1a4e939e15a91a73747bcbdfd04  -
#> 2
#> ñ12 日本
#> 12
