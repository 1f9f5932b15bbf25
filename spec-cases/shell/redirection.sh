### > empties a file and >> adds to it
echo a > f; echo b > f; echo c >> f; cat f; > f; wc -c < f
#> b
#> c
#> 0

### a redirection may stand anywhere in the command
> f echo a 2> /dev/null b; < f cat
#> a b

### a number is a descriptor only when it touches the operator
echo 1 > a; echo x1> b; echo "1"> c; echo y 1> d; cat a b c d
#> 1
#> x1
#> 1
#> y

### redirections apply left to right
both() { echo out; echo err >&2; }; both > a 2>&1; both 2>&1 > b; echo /; cat a b
#> err
#> /
#> out
#> err
#> out

### &> and >& take both streams
both() { echo out; echo err >&2; }; both &> f; both &>> f; both >& g; cat f g
#> out
#> err
#> out
#> err
#> out
#> err

### merged streams keep the order of writing
{ echo 1; echo 2 >&2; echo 3; cat nope; echo 4; } 2>&1 | cat
#> 1
#> 2
#> 3
#> cat: nope: No such file or directory
#> 4

### streams can be swapped through a third descriptor
{ echo out; echo err >&2; } 3>&1 1>&2 2>&3 3>&-
#> err
#! out

### every file is opened, and the last gets the output
echo x > a > b; wc -c a b
#> 0 a
#> 2 b
#> 2 total

### a file is emptied before the command reads it
echo data > f; sort f > f; wc -c < f
#> 0

### words expand before redirections apply
echo old > f; echo "$(cat f) new" > f; cat f
#> old new

### exec keeps its redirections
exec 3>&1 > f; echo hidden; exec >&3 3>&-; echo shown; cat f
#> shown
#> hidden

### a group undoes an exec on the descriptor it redirected
{ exec 3> a; } 3> b; echo x >&3
#! bash: line 1: 3: Bad file descriptor
#? 1

### duplicates and subshells share an offset
seq 4 > f; exec 3< f 4<&3; read -r a <&3; read -r b <&4; (read -r c <&3); read -r d <&3; echo $a $b $d
#> 1 2 4

### separate opens have separate offsets
exec 3> f 4> f; echo aaaa >&3; echo b >&4; cat f
#> b
#> aa

### append writes at the end, whoever moved it
exec 3>> f; echo a >&3; echo b >> f; echo c >&3; cat f
#> a
#> b
#> c

### writing past an emptied file leaves zeros
exec 3> f; printf ab >&3; : > f; printf c >&3; od -An -c f
#>   \0  \0   c

### read takes no bytes beyond its line
seq 3 | { read -r a; cat; }; seq 3 > f; { read -r a; cat; } < f
#> 2
#> 3
#> 2
#> 3

### <> reads and writes in place
echo abcdef > f; exec 3<> f; read -rn 2 v <&3; printf XY >&3; cat f; : <> new; ls
#> abXYef
#> f
#> new

### a removed file stays readable while it is open
echo kept > f; exec 3< f; rm f; cat <&3
#> kept

### a named descriptor is allocated from 10
exec {a}> f {b}< f; echo $a $b; echo hi >&$a; exec {a}>&-; cat <&$b; echo x >&$a
#> 10 11
#> hi
#! bash: line 1: $a: Bad file descriptor
#? 1

### a named descriptor outlives its command
: {fd}> f; echo hi >&$fd; cat f
#> hi

### a descriptor can be moved
exec 3> f 4>&3-; echo a >&4; echo b >&3; cat f
#> a
#! bash: line 1: 3: Bad file descriptor

### a closed descriptor is an error to use
echo a >&-; echo $?; echo b >&7; echo $?; read -r v <&-; echo $?
#> 1
#> 1
#> 1
#! bash: line 1: echo: write error: Bad file descriptor
#! bash: line 1: 7: Bad file descriptor
#! bash: line 1: read: read error: 0: Bad file descriptor

### noclobber protects regular files
set -C; echo a > f; echo b > f; echo c >> f; echo d > /dev/null; cat f; echo e >| f; cat f
#> a
#> c
#> e
#! bash: line 1: f: cannot overwrite existing file

### a failed redirection fails only its command
echo a > no/f; echo $?; cat < nope; { echo never; } < nope; echo $?
#> 1
#> 1
#! bash: line 1: no/f: No such file or directory
#! bash: line 1: nope: No such file or directory
#! bash: line 1: nope: No such file or directory

### a folder or a protected file cannot be written
mkdir d; touch f; chmod 0 f; echo > d; echo > f; cat < f; echo > f/x; echo > ''
#! bash: line 1: d: Is a directory
#! bash: line 1: f: Permission denied
#! bash: line 1: f: Permission denied
#! bash: line 1: f/x: Not a directory
#! bash: line 1: : No such file or directory
#? 1

### a target must expand to one word
v='a b'; echo > $v; echo > $u; touch x1 x2; echo > x*; echo > {p,q}; echo hi > *2; cat x2
#> hi
#! bash: line 1: $v: ambiguous redirect
#! bash: line 1: $u: ambiguous redirect
#! bash: line 1: x*: ambiguous redirect
#! bash: line 1: {p,q}: ambiguous redirect

### the error of a redirection obeys the ones before it
cat 2> /dev/null < nope; cat < nope 2> /dev/null
#! bash: line 1: nope: No such file or directory
#? 1

### the device paths name descriptors
echo a > /dev/stdout; echo b > /dev/stderr; echo c | cat /dev/stdin; echo d 3>&1 > /dev/fd/3
#> a
#> c
#> d
#! b

### a child inherits open descriptors
exec 3> f; bash -c 'echo child >&3'; cat f
#> child

### writing through a broken link makes its target
ln -s target l; echo hi > l; cat target
#> hi

### a new file obeys the umask
umask 077; : > f; ls -l f | head -c 10; echo
#> -rw-------
