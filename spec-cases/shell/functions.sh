### a function can be defined in three ways
a() { echo a; }; function b { echo b; }; function c()
{ echo c; }; a; b; c
#> a
#> b
#> c

### any compound command can be a body
a() (cd /; pwd); b() if true; then echo if; fi; c() (($1 > 1)); d() [[ $1 ]]; a; pwd; b; c 2 && d x && echo ok
#> /
#> /home/user
#> if
#> ok

### a name may hold punctuation
my-tool.run::now() { echo $FUNCNAME; }; my-tool.run::now
#> my-tool.run::now

### a function has its own parameters but the same $0
f() { shift; set -- "$@" z; echo $0 "$@"; }; set -- a b; f 1 2; echo "$@"
#> bash 2 z
#> a b

### return takes a status modulo 256, or the last one
f() { return $1; }; f 3; echo $?; f 257; echo $?; f -1; echo $?; g() { false; return; }; g; echo $?
#> 3
#> 1
#> 255
#> 1

### return needs a number and a function
f() { return x; echo never; }; f; echo $?; return; echo $?
#> 2
#> 2
#! environment: line 1: return: x: numeric argument required
#! bash: line 1: return: can only `return' from a function or sourced script

### return leaves loops, but only its own subshell
f() { (return 2); echo $?; echo | return 3; echo $?; while :; do return 4; done; }; f; echo $?
#> 2
#> 3
#> 4

### exit in a function ends the shell
f() { exit 3; }; f; echo never
#? 3

### a function can recurse
fact() { (($1 < 2)) && echo 1 || echo $(($1 * $(fact $(($1 - 1))))); }; fact 20
#> 2432902008176640000

### calls can nest hundreds deep
down() { local n=$1; if ((n)); then down $((n - 1)); else echo ${#FUNCNAME[@]}; fi; }; down 500
#> 501

### FUNCNEST limits the depth
FUNCNEST=3; f() { echo in; f; }; f; echo same line
echo "next $?"
#> in
#> in
#> in
#> next 1
#! environment: line 1: f: maximum function nesting level exceeded (3)

### a definition's redirections apply at each call
f() { echo "$1"; } >> "$1.log"; f a; f b; f a; cat a.log b.log
#> a
#> a
#> b

### a nested definition is global once it has run
outer() { inner() { echo inner; }; }; inner; outer; inner
#> inner
#! bash: line 1: inner: command not found

### a function can replace itself while running
f() { f() { echo second; }; echo first; }; f; f; unset -f f; f
#> first
#> second
#! bash: line 1: f: command not found
#? 127

### a function wins over a builtin or command
echo() { builtin echo "[$*]"; }; cat() { command cat "$@" | tr a-z A-Z; }; echo hi | cat
#> [HI]

### functions and variables have separate names
f() { echo function; }; f=variable; unset f; f; unset f; f
#> function
#! bash: line 1: f: command not found
#? 127

### an exported function reaches a child shell
a() { echo "a $1"; }; b() { :; }; export -f a; bash -c 'a 1; b'
#> a 1
#! bash: line 1: b: command not found
#? 127

### a readonly function cannot be redefined
f() { echo old; }; readonly -f f; f() { echo new; }; f
#> old
#! bash: line 1: f: readonly function

### local - restores the options on return
f() { local -; set -f; echo $-; }; f; echo $-
#> fhBc
#> hBc

### a function prints in a standard layout
f() { local a=(1 2) b="x $1"; if [[ -n $b && $b == x* ]]; then echo 'q' >&2; elif ((a > 1)); then :; else a | b && c & fi; }
declare -f f
#>$'f () \n'
#>$'{ \n'
#>     local a=(1 2) b="x $1";
#>     if [[ -n $b && $b == x* ]]; then
#>         echo 'q' 1>&2;
#>     else
#>         if ((a > 1)); then
#>             :;
#>         else
#>             a | b && c &
#>         fi;
#>     fi
#> }

### loops and case print in a standard layout
f() { for v in a b; do while read -r l; do (echo "$l"); done < in; done; for ((i=0;i<2;i++)); do :; done; case $1 in a|b) x;; *) ;; esac; }
declare -f f
#>$'f () \n'
#>$'{ \n'
#>     for v in a b;
#>     do
#>         while read -r l; do
#>             ( echo "$l" );
#>         done < in;
#>     done;
#>     for ((i=0; i<2; i++))
#>     do
#>         :;
#>     done;
#>$'    case $1 in \n'
#>         a | b)
#>             x
#>         ;;
#>         *)
#>
#>         ;;
#>     esac
#> }

### a printed function keeps its here-document
f() { cat <<END | tr a b
a $1
END
}; text=$(declare -f f); unset -f f; eval "$text"; f x
#> b x

### command_not_found_handle gets the words of a missing command
command_not_found_handle() { echo "no $1 ($#)"; v=set; return 9; }; nope a b; echo "$? [$v]"
#> no nope (3)
#> 9 []
