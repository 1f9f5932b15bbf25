### setting, removing and clearing
env -i A=1 B=é A=2; env - C=3 env; X=1 env -u X sh -c 'echo ${X-gone}'; env -i -0 A=1
#> A=2
#> B=é
#> C=3
#> gone
#>$'A=1\x00'

### -C
mkdir d; env -C d pwd; env -C nope pwd; echo $?; env -C d
#> /home/user/d
#> 125
#! env: cannot change directory to 'nope': No such file or directory
#! env: must specify command with --chdir (-C)
#! Try 'env --help' for more information.
#? 125

### a command that cannot be run
touch f; env nope; echo $?; env ./f; echo $?; env 'a b'; env -u A=B; echo $?
#> 127
#> 126
#> 125
#! env: ‘nope’: No such file or directory
#! env: ‘./f’: Permission denied
#! env: ‘a b’: No such file or directory
#! env: use -[v]S to pass options in shebang lines
#! env: cannot unset ‘A=B’: Invalid argument

### -S splits a string
V='x y' env -S 'printf [%s] a\_b "c\_d ${V}" '"'\$e'"' \#f #comment' last; echo; env -S '-i A=1'; env -S '"open'; env -S '$V'; env -S '\q'
#> [a][b][c d x y][$e][#f][last]
#> A=1
#! env: no terminating quote in -S string
#! env: only ${VARNAME} expansion is supported, error at: $V
#! env: invalid sequence '\q' in -S
#? 125

### -S in a shebang
printf '#!/usr/bin/env -S A=1 bash -e\necho $A $1\n' > s; chmod +x s; ./s arg
#> 1 arg

### ignoring a signal
env --ignore-signal=TERM bash -c 'kill $$; echo alive'
#> alive
