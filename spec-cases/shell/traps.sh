### EXIT runs at the end and sees the status
trap 'echo "bye $?"' EXIT; echo hi; exit 3
#> hi
#> bye 3
#? 3

### EXIT changes the status only by calling exit
(trap false EXIT; true); echo $?; (trap 'exit 5' EXIT; exit 1); echo $?
#> 0
#> 5

### EXIT runs after errexit and fatal errors
(trap 'echo "a $?"' EXIT; set -e; false); (trap 'echo "b $?"' EXIT; : ${u?})
#> a 1
#> b 1
#! bash: line 1: u: parameter not set
#? 1

### a subshell does not run its parent's EXIT
trap 'echo parent' EXIT; (echo a); echo $(echo b) | cat; : & wait
#> a
#> b
#> parent

### each subshell runs its own EXIT once
(trap 'echo sub' EXIT; :); v=$(trap 'echo captured' EXIT); echo "[$v]"; { trap 'echo stage' EXIT; } | cat
#> sub
#> [captured]
#> stage

### a later trap replaces an earlier one, and a dash removes it
trap 'echo a' EXIT; trap 'echo b' 0; trap -p; trap - EXIT
#> trap -- 'echo b' EXIT

### a handler is expanded when it runs
v=early; trap "echo $v \$v" EXIT; v=late
#> early late

### exec skips EXIT
trap 'echo never' EXIT; exec cat <<< replaced
#> replaced

### EXIT runs when a signal ends the shell
trap 'echo cleanup' EXIT; kill $$; echo never
#> cleanup
#? 143

### ERR fires where errexit would
trap 'echo "err $?"' ERR; (exit 2); false || :; if false; then :; fi; ! true; true | false; [[ '' ]]; echo end
#> err 2
#> err 1
#> err 1
#> end

### ERR knows the line and the command
trap 'echo "line $LINENO: $BASH_COMMAND"' ERR
true
cat   "nope" 2> /dev/null
#> line 3: cat "nope" 2> /dev/null
#? 1

### functions inherit ERR only under errtrace
trap 'echo "err in ${FUNCNAME-top}"' ERR; f() { false; true; }; f; echo /; set -E; f
#> /
#> err in f

### subshells inherit ERR only under errtrace
trap 'echo "err $BASH_SUBSHELL"' ERR; (false; true); echo /; set -E; (false; true)
#> /
#> err 1

### ERR runs before EXIT
set -e; trap 'echo err' ERR; trap 'echo exit' EXIT; false
#> err
#> exit
#? 1

### a handler keeps $? and does not trigger itself
trap 'echo err; false; true' ERR; (exit 3); echo $?
#> err
#> 3

### DEBUG runs before each simple command
trap 'echo "> $BASH_COMMAND"' DEBUG; v=1; for i in a; do echo $i; done; ((v)); [[ $v ]]
#> > v=1
#> > for i in a
#> > echo $i
#> a
#> > ((v))
#> > [[ -n $v ]]

### functions inherit DEBUG only under functrace
f() { :; }; trap 'echo "> $BASH_COMMAND"' DEBUG; f; set -T; f
#> > f
#> > set -T
#> > f
#> > f
#> > :

### RETURN runs when the function that set it ends
f() { trap 'echo "leaving $FUNCNAME"' RETURN; echo body; return 3; }; g() { :; }; f; echo $?; g
#> body
#> leaving f
#> 3

### RETURN runs after source, and in functions under functrace
echo : > s; f() { :; }; trap 'echo returned' RETURN; . ./s; f; echo /; set -T; f
#> returned
#> /
#> returned

### a signal's handler runs between commands
trap 'echo caught' USR1 TERM; kill -USR1 $$; echo a; kill $$; echo b
#> caught
#> a
#> caught
#> b

### a handler waits for the foreground command
trap 'echo caught' USR1; (kill -USR1 $$; sleep 0.02; echo child); echo after
#> child
#> caught
#> after

### a trapped signal interrupts wait
trap 'echo caught' USR1; sleep 5 & job=$!; (sleep 0.1; kill -USR1 $$) & wait $job; echo $?; kill $job; wait
#> caught
#> 138

### a subshell resets handlers but keeps ignoring
trap 'echo never' TERM; trap '' USR1; (kill -USR1 $BASHPID; echo alive; kill $BASHPID; echo never) & wait $!; echo $?
#> alive
#> 143

### a job can clean up when it is killed
(trap 'echo stopping; exit 7' TERM; touch ready; while :; do sleep 0.01; done) &
until [[ -e ready ]]; do sleep 0.01; done; kill $!; wait $!; echo $?
#> stopping
#> 7
