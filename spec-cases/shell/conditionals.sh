### if takes the first branch whose list succeeds
for n in 1 2 3; do if ((n == 1)); then echo one; elif false; ((n == 2)); then echo two; else echo other; fi; done
#> one
#> two
#> other

### if succeeds when no branch runs
if false; then :; fi; echo $?; if (exit 3); then :; else echo $?; fi
#> 0
#> 3

### && and || have equal rank and group to the left
true || echo a && echo b; false && echo c || echo d; true && false || echo e
#> b
#> d
#> e

### a list continues after an operator and a newline
true &&
  # a comment

  echo a |
  cat
#> a

### ! inverts a status
! true; echo $?; ! (exit 3); echo $?; ! ! (exit 3); echo $?; ! false | true; echo $?
#> 1
#> 0
#> 3
#> 1

### case takes the first pattern that matches
for v in a.c -h '' 42 é; do case $v in *.c | *.h) echo c;; (-*) echo flag;; '') echo empty;; [0-9]*) echo number;; ?) echo one; esac; done
#> c
#> flag
#> empty
#> number
#> one

### case can fall through or go on testing
case a in a) echo 1;& b) echo 2;;& c) echo 3;; *) echo 4;; esac
#> 1
#> 2
#> 4

### a case pattern from a variable is active unless quoted
p='a*'; case abc in "$p") echo literal;; $p) echo pattern;; esac
#> pattern

### case succeeds with no match or an empty body
false; case a in b) ;; esac; echo $?; false; case a in a) ;; esac; echo $?; case a in esac
#> 0
#> 0

### case patterns are expanded only until one matches
case b in $(echo a; echo 1 >&2) | $(echo b; echo 2 >&2) | $(echo 3 >&2)) echo hit;; esac
#> hit
#! 1
#! 2

### keywords can be case words and patterns
case in in (esac | in) echo yes;; esac
#> yes

### a star in case matches slashes, dots and newlines
case $'.a/b\nc' in *c) echo yes;; esac
#> yes

### nocasematch applies to case, [[ and replacement
shopt -s nocasematch; case AB in ab) echo case;; esac; [[ AB == a? && AB =~ ^ab ]] && echo test; v=AB; echo ${v/b/x}
#> case
#> test
#> Ax

### [[ neither splits nor globs
touch f; v='a b'; [[ $v == 'a b' && -z $u && * != f ]]; echo $?
#> 0

### the right of == is a pattern unless quoted
p='a*'; [[ abc == $p ]]; echo $?; [[ abc == "$p" ]]; echo $?; [[ abc = "a"?[c] ]]; echo $?
#> 0
#> 1
#> 0

### [[ always understands extglob
[[ 123 == +([0-9]) && x != @(a|b) ]]; echo $?
#> 0

### < compares text and -lt compares expressions
n=4; [[ 10 < 9 ]]; echo $?; [[ 10 -lt 9 ]]; echo $?; [[ n+1 -eq 5 && 010 -eq 8 && '' -eq 0 ]]; echo $?
#> 0
#> 1
#> 0

### in [[, && binds tighter than ||
[[ a || '' && '' ]]; echo $?; [[ (a || '') && '' ]]; echo $?; [[ ! a == b &&
  ! '' ]]; echo $?
#> 0
#> 1
#> 0

### an operator from a variable is only a string
op=-z; [[ $op ]]; echo $?; [[ $op == -z ]]; echo $?
#> 0
#> 0

### [[ tests kinds of file
mkdir d; echo x > f; touch e; ln -s f l; ln -s nope b
for p in d f e l b /dev/null; do [[ -e $p ]] && printf e; [[ -f $p ]] && printf f; [[ -d $p ]] && printf d; [[ -L $p ]] && printf L; [[ -c $p ]] && printf c; echo " $p"; done
#> ed d
#> ef f
#> ef e
#> efL l
#> L b
#> ec /dev/null

### [[ tests size, permissions, age and identity
echo x > f; touch -d 2001-01-01 old; ln f hard; chmod 500 f
[[ -s f && ! -s old && -r f && ! -w f && -x f && -O f && f -nt old && nope -ot f && f -ef hard ]]; echo $?
#> 0

### [[ tests variables, namerefs and options
v=; declare -n r=v; set -u; [[ -v v && ! -v u && -R r && -o nounset && ! -o errexit && ! -t 1 ]]; echo $?
#> 0

### a regex fills BASH_REMATCH, and a miss empties it
[[ v1.22 =~ ([0-9]+)\.([0-9]+)(-rc)? ]]; declare -p BASH_REMATCH; [[ a =~ b ]]; echo $? ${#BASH_REMATCH[@]}
#> declare -a BASH_REMATCH=([0]="1.22" [1]="1" [2]="22" [3]="")
#> 1 0

### quoted parts of a regex are literal
r='a.c'; [[ abc =~ $r ]]; echo $?; [[ abc =~ "$r" ]]; echo $?; [[ a.cc =~ ^"a."c+$ ]]; echo $?
#> 0
#> 1
#> 0

### a regex may hold bars, and blanks within parentheses
[[ 'a b' =~ ^(a b|c)$ && x =~ y|x && 'p q' =~ p\ q && ']' =~ []] ]]; echo $?
#> 0

### a regex takes the longest of the leftmost matches
[[ abcd =~ a|ab|abc ]]; echo $BASH_REMATCH; [[ é日 =~ ^(.)(.)$ ]]; echo ${BASH_REMATCH[2]}
#> abc
#> 日

### an invalid regex gives status 2
r='('; [[ a =~ $r ]]; echo $?
#> 2

### a bad number fails a [[ comparison
[[ 1.5 -gt 1 ]]; echo $?
#> 1
#! bash: line 1: [[: 1.5: syntax error: invalid arithmetic operator (error token is ".5")

### [ is a command, so its words split
v='a b'; [ $v = x ]; echo $?; [ $u = x ]; echo $?; [ -n $u ]; echo $?; [ a -eq 1 ]; [ a
#> 2
#> 2
#> 0
#! bash: line 1: [: too many arguments
#! bash: line 1: [: =: unary operator expected
#! bash: line 1: [: a: integer expression expected
#! bash: line 1: [: missing `]'
#? 2
