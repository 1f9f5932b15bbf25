### matches are sorted by bytes
touch b a B _ 10 9 é; echo *
#> 10 9 B _ a b é

### a question mark is one character
touch a é ab 😀; echo ?; echo ??
#> a é 😀
#> ab

### brackets take sets, ranges, classes and negation
touch a b c 1 Z; echo [ac] / [a-b] / [!a-c] / [^[:alpha:]] / [[:upper:][:digit:]]
#> a c / a b / 1 Z / 1 / 1 Z

### a bracket or dash is literal at the edge of a set
touch ] ./- a '['; echo []] [a-] [ [!]a]
#> ] - a [ - [

### a pattern with no match stays as written
echo *.none [ab] 'q'*
#> *.none [ab] q*

### a leading dot must be matched by a dot
touch .h v; echo * / .* / ?h [.]h
#> v / .h / ?h [.]h

### quoted pattern characters are literal
touch a 'a*' ab; echo "a*" a\* "a"* 'a*'*
#> a* a* a a* ab a*

### an unquoted variable globs after it is split
touch a.c b.h; v='*.c *.h'; echo $v "$v"
#> a.c b.h *.c *.h

### a match is one word, whatever it holds
touch 'a b' $'c\nd' '*'; printf '<%s>\n' *
#> <*>
#> <a b>
#> <c
#> d>

### each part of a path matches on its own
mkdir -p a/x b/y; touch a/f b/f c; echo */ / */f / ./*/[xy] / a/../c* / ~/a/*
#> a/ b/ / a/f b/f / ./a/x ./b/y / a/../c / /home/user/a/f /home/user/a/x

### a broken link matches, and a link to a folder is followed
mkdir d; touch d/f; ln -s d l; ln -s nope x; echo * / */ / */*
#> d l x / d/ l/ / d/f l/f

### an unreadable folder gives no matches
mkdir d; touch d/f; chmod 0 d; echo d/*
#> d/*

### noglob turns matching off
touch a; set -f; echo *; set +f; echo *
#> *
#> a

### nullglob drops a pattern with no match
shopt -s nullglob; a=(*.none); echo ${#a[@]} x *.none y [
#> 0 x y [

### failglob abandons the line
shopt -s failglob; echo *.none; echo same line
echo "next $?"
#> next 1
#! bash: line 1: no match: *.none

### dotglob includes hidden names
touch .h v; shopt -s dotglob; echo *
#> .h v

### globskipdots hides the dot entries
touch .h; echo .*; shopt -u globskipdots; echo .*
#> .h
#> . .. .h

### nocaseglob ignores case
touch A.TXT b.txt; shopt -s nocaseglob; echo *.txt a*
#> A.TXT b.txt A.TXT

### globstar reaches any depth
mkdir -p a/b .h; touch x.c a/y.c a/b/z.c .h/w.c; echo **/*.c
shopt -s globstar; echo **/*.c; echo **; echo **/; echo a/**
#> a/y.c
#> a/b/z.c a/y.c x.c
#> a a/b a/b/z.c a/y.c x.c
#> a/ a/b/
#> a/ a/b a/b/z.c a/y.c

### globstar does not descend through links
mkdir -p d/e; touch d/e/f; ln -s d l; shopt -s globstar; echo **
#> d d/e d/e/f l

### GLOBIGNORE removes matches and reveals hidden names
touch a.c b.o c.h .d; GLOBIGNORE='*.o:*.h'; echo *; echo *.o; unset GLOBIGNORE; echo *
#> .d a.c
#> *.o
#> a.c b.o c.h

### extglob has five operators
shopt -s extglob
touch x xa xaa xb; echo x?(a) / x*(a) / x+(a) / x@(a|b) / x!(a)
#> x xa / x xa xaa / xa xaa / xa xb / x xaa xb

### extglob patterns nest and negate
shopt -s extglob
touch a.c b.h c.o .d; echo !(*.c|*.h) / *.!(o) / !(!(a*)) / @(a|+([b-c])).?
#> c.o / a.c b.h / a.c / a.c b.h c.o

### extglob works in parameter operators
shopt -s extglob
v='  a   b  '; n=007; echo "[${v##+( )}][${v%%+( )}][${v//+( )/_}] ${n##*(0)}"
#> [a   b  ][  a   b][_a_b_] 7

### extglob applies from the next line
shopt -s extglob; echo @(a|b)
#! bash: -c: line 1: syntax error near unexpected token `('
#! bash: -c: line 1: `shopt -s extglob; echo @(a|b)'
#? 2

### an assignment does not glob, but an array does
touch a b; v=*; a=(*); echo "$v ${a[*]}"
#> * a b
