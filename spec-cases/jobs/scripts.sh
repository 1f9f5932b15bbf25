Scripts as agents write them: strict mode, traps, tracing and files saved on Windows.

### a failing pipeline runs an inherited ERR trap once
set -Eeuo pipefail
trap 'echo "failed in ${FUNCNAME[*]}"' ERR
count() { grep -s x nope | wc -l; }
count
#> 0
#> failed in count
#? 2

### a function in a pipeline runs the ERR trap for its own commands
set -E
trap 'echo "failed: ${FUNCNAME[0]:-top}"' ERR
step() { false; }
true | step
false & wait
#> failed: step
#> failed: top

### a trace shows the arrays that are declared
f() { local -a list=(1 "b c") n=1; declare -A map=([k]=v); export more+=(x); }
set -x; f
#! + f
#! + list=('1' 'b c')
#! + local -a list n=1
#! + map=(['k']='v')
#! + declare -A map
#! + more+=('x')
#! + export more

### local lists saved options
f() { local -; local a=1; local; }; f
#> local -
#> declare -- a="1"

### cd quotes a name that ends in a carriage return
cd $'/tmp\r'
#! bash: line 1: cd: $'/tmp\r': No such file or directory
#? 1

### a carriage return is not a blank in arithmetic
printf 'x=1\r\necho $((x+1))\r\n' > count.sh; bash count.sh
#!$'count.sh: line 2: 1\r: syntax error: invalid arithmetic operator (error token is "\r")\n'
#? 1

### bash goes by the name of a script that it cannot run
mkdir d; printf 'a\0b\n' > binary; bash d; echo $?; bash binary
#> 126
#! d: d: Is a directory
#! binary: binary: cannot execute binary file
#? 126

### a program run by its path goes by that path
/bin/ls -z; /usr/bin/grep a nope
printf '#!/usr/bin/env nope\n' > s; chmod +x s; ./s
#! /bin/ls: invalid option -- 'z'
#! Try '/bin/ls --help' for more information.
#! /usr/bin/grep: nope: No such file or directory
#! /usr/bin/env: ‘nope’: No such file or directory
#? 127

### a trap runs while read is waiting
trap 'echo trapped' USR1
mkfifo p; exec 3<>p
(sleep .05; kill -USR1 $$; sleep .1; echo sending; echo line >&3) &
read -u 3 text; echo "$? $text"
#> trapped
#> sending
#> 0 line

### commands that a signal ends are reported
{
  sh -c 'kill -9 $$' 2>/dev/null
  (kill -HUP $BASHPID)
  true | sh -c 'kill -9 $$'
  true | sh -c 'kill $$'
  timeout -s KILL .05 sleep 1
  echo $?
} 2>log
sed -E 's/^[^:]*:[^:]*://; s/ +[0-9]+ /PID /' log
#> 137
#> PID Killed                  sh -c 'kill -9 $$' 2> /dev/null
#> PID Hangup                  ( kill -HUP $BASHPID )
#> PID Done                    true
#> PID Killed                  | sh -c 'kill -9 $$'
#> Terminated
#> PID Killed                  timeout -s KILL .05 sleep 1

### BASH_ENV is read before a script, but not by sh
echo 'greeting=hi' > setup; export BASH_ENV=setup
bash -c 'echo "[$greeting]"'; sh -c 'echo "[$greeting]"'; BASH_ENV=nope bash -c 'echo fine'
#> [hi]
#> []
#> fine

### gawk is told by its version
awk --version | grep -o '^GNU Awk 5'
#> GNU Awk 5
