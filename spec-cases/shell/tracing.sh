### xtrace shows commands after expansion
v='a b'; set -x; echo $v "$v" '' "it's" '*' é > /dev/null; set +x; echo quiet
#> quiet
#! + echo a b 'a b' '' 'it'\''s' '*' é
#! + set +x

### xtrace shows assignments
set -x; a=1 b='x y'; a+=2; c=(1 "$b"); c[1]=z; v=1 true; export w="$b"
#! + a=1
#! + b='x y'
#! + a+=2
#! + c=(1 "$b")
#! + c[1]=z
#! + v=1
#! + true
#! + export 'w=x y'
#! + w='x y'

### xtrace marks each level of substitution and eval
set -x; v=$(echo $(echo a)); eval ': b'
#! +++ echo a
#! ++ echo a
#! + v=a
#! + eval ': b'
#! ++ : b

### xtrace shows the heads of compound commands
v=1; set -x; for i in a "$v"; do :; done; case $v in 1) ;; esac; ((v + $v)); for ((i = 0; i < 1; i++)); do :; done
#! + for i in a "$v"
#! + :
#! + for i in a "$v"
#! + :
#! + case $v in
#! + (( v + 1 ))
#! + (( i = 0 ))
#! + (( i < 1 ))
#! + :
#! + (( i++ ))
#! + (( i < 1 ))

### xtrace shows each test that [[ evaluates
v='a b'; set -x; [[ -n $v && $v == a* || $v ]]; [[ ! $v =~ ^b ]]
#! + [[ -n a b ]]
#! + [[ a b == a* ]]
#! + [[ ! a b =~ ^b ]]

### PS4 is expanded for each command
PS4='${FUNCNAME:-top}:$LINENO: '; f() { :; }
set -x; f
#! top:2: f
#! f:1: :

### BASH_XTRACEFD sends the trace elsewhere
exec 5> log; BASH_XTRACEFD=5; set -x; : a; set +x; cat log
#> + : a
#> + set +x

### the trace ignores a command's own redirections, but not a group's
set -x; : a 2> /dev/null; { set +x; } 2> /dev/null
#! + : a

### verbose echoes lines as they are read
set -v
echo $((1 + 1)) # comment
set +v
echo quiet
#> 2
#> quiet
#! echo $((1 + 1)) # comment
#! set +v

### noexec checks syntax and runs nothing
echo 'echo never' > good; echo 'echo never; fi' > bad; bash -n good; echo $?; bash -n bad
#> 0
#! bad: line 1: syntax error near unexpected token `fi'
#! bad: line 1: `echo never; fi'
#? 2
