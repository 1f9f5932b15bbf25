### with no path it searches a pipe, or else the current folder
mkdir src; echo hit > src/a; echo hit > b
rg --sort path hit; echo hit piped | rg hit; rg hit b; rg -n hit ./src; rg miss; echo $?; rg hit nope b; echo $?
#> b:hit
#> src/a:hit
#> hit piped
#> hit
#> ./src/a:1:hit
#> 1
#> b:hit
#> 2
#! nope: No such file or directory (os error 2)

### .gitignore counts only in a repository
echo '*.log' > .gitignore; echo b > .ignore; touch a.log b c
rg --files --sort path; rg --files --no-require-git; mkdir .git; rg --files; rg --files -u --sort path
#> a.log
#> c
#> c
#> c
#> a.log
#> b
#> c

### the rules of an ignore file
mkdir -p .git/info build src/build docs/a/b; touch build/x src/build/x docs/a/b/x.tmp docs/y a.log keep.log src/b.log secret '#c'
printf '/build/\n*.log  \n!keep.log\n# note\n\\#c\ndocs/**/*.tmp\r\n' > .gitignore; echo '!b.log' > src/.gitignore; echo secret > .git/info/exclude
rg --files --sort path; cd docs; rg --files
#> docs/y
#> keep.log
#> src/b.log
#> src/build/x
#> y

### hidden files, and what -u adds each time
echo hit > .h; printf 'hit\0' > bin; echo hit > a; echo a > .ignore
rg hit; for u in -u -uu -uuu; do echo $u; rg --sort path $u hit; done
#> -u
#> a:hit
#> -uu
#> .h:hit
#> a:hit
#> -uuu
#> .h:hit
#> a:hit
#> bin: binary file matches (found "\0" byte around offset 3)

### globs override ignore files, and the last one wins
mkdir -p src/gen; touch src/{a.ts,b.tsx,a.test.ts,c.js} src/gen/d.ts; echo c.js > .ignore
rg --files --sort path -g '*.{ts,tsx}' -g '!*.test.*' -g '!gen'; rg --files -g '*.js'; rg --files -g 'src/*/**'; rg --files --iglob '*.TSX'
#> src/a.ts
#> src/b.tsx
#> src/c.js
#> src/gen/d.ts
#> src/b.tsx

### types
touch a.py b.rs c.web Makefile
rg --files --sort path -tpy -tmake; rg --files --sort path -Tpy; rg --files --type-add 'web:*.web' -tweb; rg --type-list | rg '^ts'; rg -tnope x
#> Makefile
#> a.py
#> Makefile
#> b.rs
#> c.web
#> c.web
#> ts: *.ts, *.tsx
#! unrecognized file type: nope
#? 2

### depth, size, symlinks and order
mkdir -p d/e; echo 1 > a; seq 1000 > d/big; echo 1 > d/e/c; ln -s d/e l; touch -d 2020-01-01 d/big
rg --files --max-depth 1; rg -l --sort path --max-filesize 1K 1; rg -L --files --sortr path; rg --files --sort modified d
#> a
#> a
#> d/e/c
#> l/c
#> d/e/c
#> d/big
#> a
#> d/big
#> d/e/c

### case, words and fixed strings
printf 'Foo\nfoo\nfood\nf.o\n' > f
rg -S foo f; rg -S Foo f; rg -S '\Woo|^fo\w$' f; rg -is foo f; rg -w foo f; rg -F f.o f; rg -xv -e foo -e Foo f
#> Foo
#> foo
#> food
#> Foo
#> Foo
#> foo
#> foo
#> food
#> foo
#> f.o
#> food
#> f.o

### counts and names
echo 'a a' > x; echo b > y
rg -c a; rg --count-matches a; rg -co a x; rg -c --include-zero --sort path a; rg -l a; rg --files-without-match a; rg -0 -l a | od -An -c
#> x:1
#> x:2
#> 2
#> x:1
#> y:0
#> x
#> y
#>    x  \0

### context, headings and --passthru
seq 9 > a; seq 3 > b
rg --sort path -n -C1 '2|8'; rg --sort path --heading -n -A1 2; rg --passthru 2 b; rg -A1 -B1 -C0 5 a; rg -A1 --context-separator=@ '[15]' a
#> a-1-1
#> a:2:2
#> a-3-3
#> --
#> a-7-7
#> a:8:8
#> a-9-9
#> --
#> b-1-1
#> b:2:2
#> b-3-3
#> a
#> 2:2
#> 3-3
#>
#> b
#> 2:2
#> 3-3
#> 1
#> 2
#> 3
#> 5
#> 1
#> 2
#> @
#> 5
#> 6

### only matches, columns and --vimgrep
echo 'é ab ab' > f; rg -ob ab f; rg --column ab f; rg --vimgrep ab f
#> 3:ab
#> 6:ab
#> 1:4:é ab ab
#> f:1:4:é ab ab
#> f:1:7:é ab ab

### replacements
echo 'key=value k=v' | rg '(?P<k>\w+)=(\w+)' -r '$2:${k}$$ $1x'; echo 'id 42' | rg -o 'id (\d+)' -r '$1'; echo abc | rg 'x*' -r-
#>$'value:key$  v:k$ \n'
#> 42
#> -a-b-c-

### -U lets a match span lines
printf 'f(\n  a,\n)\nx\ng()\n' > f
rg -Un '\(\n[^)]*\)' f; rg -Uo --multiline-dotall 'f.*?\)' f; rg -Uc '\(\s*[a)]' f; rg 'a,\n' f
#> 1:f(
#> 2:  a,
#> 3:)
#> f(
#>   a,
#> )
#> 2
#! the literal '"\n"' is not allowed in a regex
#!
#! Consider enabling multiline mode with the --multiline flag (or -U for short).
#! When multiline mode is enabled, new line characters can be matched.
#? 2

### --json
printf 'a é\nb\xff\n' > f; rg --json -A1 é f | sed -E 's/"(secs|nanos|human)":[^,}]*//g'
#> {"type":"begin","data":{"path":{"text":"f"}}}
#> {"type":"match","data":{"path":{"text":"f"},"lines":{"text":"a é\n"},"line_number":1,"absolute_offset":0,"submatches":[{"match":{"text":"é"},"start":2,"end":4}]}}
#> {"type":"context","data":{"path":{"text":"f"},"lines":{"bytes":"Yv8K"},"line_number":2,"absolute_offset":5,"submatches":[]}}
#> {"type":"end","data":{"path":{"text":"f"},"binary_offset":null,"stats":{"elapsed":{,,},"searches":1,"searches_with_match":1,"bytes_searched":8,"bytes_printed":336,"matched_lines":1,"matches":1}}}
#> {"data":{"elapsed_total":{,,},"stats":{"bytes_printed":336,"bytes_searched":8,"elapsed":{,,},"matched_lines":1,"matches":1,"searches":1,"searches_with_match":1}},"type":"summary"}

### --stats
echo 'a a' > x; echo b > y; rg --stats a | grep -v seconds
#> x:a a
#>
#> 2 matches
#> 1 matched lines
#> 1 files contained matches
#> 2 files searched
#> 6 bytes printed
#> 6 bytes searched

### long lines, --trim and colours
echo '   a long line' > f; rg -M8 long f; rg -M8 --max-columns-preview long f; rg --trim long f; rg -p long; TERM=xterm rg -p long; rg --color always --colors match:fg:blue a f
#> [Omitted long matching line]
#>    a lon [... omitted end of long line]
#> a long line
#> f
#> 1:   a long line
#>$'\e[0m\e[35mf\e[0m\n'
#>$'\e[0m\e[32m1\e[0m:   a \e[0m\e[1m\e[31mlong\e[0m line\n'
#>$'   \e[0m\e[1m\e[34ma\e[0m long line\n'

### a BOM, UTF-16, other encodings and CRLF
printf '\xef\xbb\xbfab\r\n' > bom; printf '\xff\xfea\0b\0\n\0' > wide; printf 'caf\xe9\n' > latin
rg -c '^ab' bom; rg 'b$' bom; rg --crlf 'b$' bom; rg ab wide; rg -E latin1 é latin
#> 1
#>$'ab\r\n'
#> ab
#> café

### a binary file that is named is reported
printf 'a\0b\n' > bin; rg a bin; rg -a b bin | od -An -c
#> binary file matches (found "\0" byte around offset 1)
#>    a  \0   b  \n

### --pre searches a command's output
printf '#!/bin/sh\ntr a-z A-Z\n' > up; chmod +x up; echo hit > f.txt; rg --pre ./up --pre-glob '*.txt' HIT
#> f.txt:HIT

### a configuration file comes first
printf '# note\n--smart-case\n-n\n' > rc; echo Hit > f; RIPGREP_CONFIG_PATH=rc rg hit f; RIPGREP_CONFIG_PATH=rc rg -N hit f
#> 1:Hit
#> Hit

### a bad pattern is pointed at, and -P takes more
for p in 'foo(' 'a)' '[a' '*a' 'x{y}' '\/' '(a)\1' 'a(?=b)'; do rg "$p" /dev/null; done; echo ab | rg -oP 'a(?=b)'; rg -g '[' a
#> a
#! regex parse error:
#!     foo(
#!        ^
#! error: unclosed group
#! regex parse error:
#!     a)
#!      ^
#! error: unopened group
#! regex parse error:
#!     [a
#!     ^
#! error: unclosed character class
#! regex parse error:
#!     *a
#!     ^
#! error: repetition operator missing expression
#! regex parse error:
#!     x{y}
#!       ^
#! error: repetition quantifier expects a valid decimal
#! regex parse error:
#!     \/
#!     ^^
#! error: unrecognized escape sequence
#! regex parse error:
#!     (a)\1
#!        ^^
#! error: backreferences are not supported
#!
#! Consider enabling PCRE2 with the --pcre2 flag, which can handle backreferences
#! and look-around.
#! regex parse error:
#!     a(?=b)
#!      ^^^
#! error: look-around, including look-ahead and look-behind, is not supported
#!
#! Consider enabling PCRE2 with the --pcre2 flag, which can handle backreferences
#! and look-around.
#! error parsing glob '[': unclosed character class; missing ']'
#? 2
