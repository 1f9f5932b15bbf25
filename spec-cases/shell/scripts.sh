### a missing command gives 127
nope; echo $?; ./nope; echo $?; ''; echo $?
#> 127
#> 127
#> 127
#! bash: line 1: nope: command not found
#! bash: line 1: ./nope: No such file or directory
#! bash: line 1: : command not found

### what cannot be run gives 126
touch f; mkdir d; ./f; echo $?; ./d; echo $?
#> 126
#> 126
#! bash: line 1: ./f: Permission denied
#! bash: line 1: ./d: Is a directory

### a script runs by path with its own $0 and parameters
printf '#!/bin/bash\necho "$0 $# $1"; exit 3\n' > job; chmod +x job; ./job 'a b' c; echo $?
#> ./job 2 a b
#> 3

### a script with no shebang runs in a fresh shell
echo 'echo "[$v][$w]"; cd /; f' > job; chmod +x job; v=1; export w=2; f() { :; }; ./job; pwd
#> [][2]
#> /home/user
#! ./job: line 1: f: command not found

### a shebang picks the interpreter and may pass one argument
printf '#!/bin/cat\ntext\n' > a; printf '#!/bin/bash -e\nfalse\necho never\n' > b; chmod +x a b; ./a; ./b
#> #!/bin/cat
#> text
#? 1

### a shebang can go through env
printf '#!/usr/bin/env bash\necho "$0 $*"\n' > job; chmod +x job; ./job x
#> ./job x

### a missing interpreter is reported
printf '#!/no/such\n' > a; printf '#!/bin/bash\r\n' > b; chmod +x a b; ./a; ./b
#! bash: line 1: ./a: cannot execute: required file not found
#! bash: line 1: ./b: cannot execute: required file not found
#? 127

### PATH is searched in order, skipping what is not executable
mkdir a b c; for d in a b c; do echo "echo $d" > $d/tool; done; chmod +x b/tool c/tool; PATH=a:b:c; tool
#> b

### a script earlier in PATH wins over a command, but not over a builtin
mkdir bin; echo 'echo mine' | cat > bin/cat; ln bin/cat bin/pwd; chmod +x bin/*; PATH=~/bin:$PATH; cat; pwd
#> mine
#> /home/user

### without PATH only builtins and paths work
PATH=/none; cat; echo builtin; /usr/bin/seq 1; /bin/cat <<< path
#> builtin
#> 1
#> path
#! bash: line 1: cat: command not found

### the current folder is searched only if PATH says so
echo 'echo ran' > job; chmod +x job; job; PATH=$PATH: job
#> ran
#! bash: line 1: job: command not found

### a script on stdin shares its input with read
printf 'read -r v\nsome data\necho "got $v"\n' > job; bash < job; cat job | bash
#> got some data
#> got some data

### a script on stdin can take parameters
echo 'echo "$0 $*"' | bash -s -- -a b
#> bash -a b

### sh runs scripts too
sh -c 'echo "$1"; exit 3' _ a; echo $?
#> a
#> 3

### source runs in this shell and can return early
echo 'v=1; cd /tmp; return 3; v=2' > lib; . ./lib; echo $? $v $PWD
#> 3 1 /tmp

### source lends parameters only when given some
echo 'echo "$*"' > lib; set -- a b; . ./lib; . ./lib x; echo "$*"
#> a b
#> x
#> a b

### exit in a sourced file ends the shell
echo 'exit 3' > lib; . ./nope; . ./lib; echo never
#! bash: line 1: ./nope: No such file or directory
#? 3

### eval joins its words and parses them again
n=v; eval "$n='a  b'" ';' echo '"$v"'; false; eval; echo $?
#> a  b
#> 0

### exec replaces the shell
(exec seq 2; echo never); (exec nope; echo never); echo $?
#> 1
#> 2
#> 127
#! bash: line 1: exec: nope: not found

### a script needs no final newline, and may be empty
printf 'echo a' > a; : > b; bash a; bash b; echo $?
#> a
#> 0
