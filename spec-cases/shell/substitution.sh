### a substitution loses all its trailing newlines and no others
v=$(printf '\na\n\nb\n\n\n'); echo "[$v]"
#> [
#> a
#>
#> b]

### a substitution captures only stdout
v=$(echo out; echo err >&2); w=$({ echo out; echo err >&2; } 2>&1); echo "$v|$w"
#> out|out
#> err
#! err

### a substitution runs in a subshell
x=1; : $(x=2; cd /; exit 3); echo $x $PWD
#> 1 /home/user

### a case pattern's parenthesis does not close a substitution
echo $(case x in x) echo matched;; esac)
#> matched

### nor does one in a comment, quotes or a here-document
echo $(echo ')' # )
cat <<END
)
END
)
#> ) )

### a substitution may begin with a subshell
echo $((echo a); (echo b)) $( (echo c) )
#> a b c

### a subshell may begin with a subshell
((echo a); (echo b))
#> a
#> b

### backticks nest by escaping
echo `echo a \`echo b\``
#> a b

### backticks remove one level of backslashes
x=1; echo `echo \$x '\\' '\a'` "`echo \"q  r\"`" $(echo \$x '\\')
#> 1 \ \a q  r $x \\

### a lone input redirection reads the file
printf 'a\nb\n' > f; echo "$(<f)"; v=$(<nope); echo $?
#> a
#> b
#> 1
#! bash: line 1: nope: No such file or directory

### an assignment takes the status of its last substitution
v=$(exit 3); echo $?; v=$(exit 3) w=$(exit 4); echo $?; false; v=1; echo $?
#> 3
#> 4
#> 0

### a command hides the status of its substitutions
: $(exit 3); echo $?; export v=$(exit 3); echo $?; $(exit 5); echo $?
#> 0
#> 0
#> 5

### an empty substitution is allowed
echo "[$()][``][$( # nothing
)]"
#> [][][]

### bytes that are not UTF-8 survive
x=$(printf '\377'); printf %s "$x" | od -An -tx1; echo ${#x}
#>  ff
#> 1

### NUL bytes are dropped with a warning
v=$(printf 'a\0b\0'); echo "$v"
#> ab
#! bash: line 1: warning: command substitution: ignored null byte in input

### a substitution holds more than a pipe does
v=$(seq 30000); echo ${#v}
#> 168893

### a substitution waits for jobs that hold its output
v=$({ sleep 0.02; echo late; } & echo early); echo "$v"
#> early
#> late

### a substitution reads the stdin of its surroundings
echo data | { v=$(cat); echo "got $v"; }
#> got data

### process substitution gives a readable path
cat <(echo a) - <(echo c) <<< b
#> a
#> b
#> c

### process substitutions take descriptors downward from 63
echo <(:) <(:); [[ -p <(:) ]] && echo pipe
#> /dev/fd/63 /dev/fd/62
#> pipe

### a loop fed by process substitution keeps its variables
n=0; while read -r x; do ((n += x)); done < <(seq 4); echo $n
#> 10

### process substitution can be written to
echo hi > >(tr a-z A-Z); wait $!
#> HI

### the status of a process substitution comes through wait
cat <(exit 3); echo $?; wait $!; echo $?
#> 0
#> 3

### a process substitution can be read only once
twice() { cat "$1"; cat "$1"; }; twice <(echo once)
#> once

### an endless process substitution ends with its reader
head -n 2 <(yes)
#> y
#> y
