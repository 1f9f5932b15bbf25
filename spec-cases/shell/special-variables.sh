### $0 and the parameters come from the words after -c
echo $0 $#; bash -c 'echo "$0|$1|$#"' name 'a b' c
#> bash 0
#> name|a b|2

### $_ is the last argument of the last command
echo a b; echo $_; mkdir d && cd $_; pwd; v=1; echo "[$_]"
#> a b
#> b
#> /home/user/d
#> []

### $- lists the options that are on
echo $-; set -euf; echo $-
#> hBc
#> efhuBc

### $$ is the same in a subshell, and BASHPID is not
(( $$ == BASHPID )) && echo top; (( $(echo $$) == $$ )) && echo same; ( (( BASHPID != $$ )) && echo differs )
#> top
#> same
#> differs

### PPID in a child is the parent's pid
[[ $(bash -c 'echo $PPID'; echo $BASHPID) =~ ^([0-9]+).([0-9]+)$ ]]; echo $((BASH_REMATCH[1] == BASH_REMATCH[2]))
#> 1

### LINENO follows the script, into functions
echo $LINENO
f() {
  echo $LINENO
}

f; echo $LINENO
#> 1
#> 3
#> 6

### LINENO counts on inside eval and restarts in a sourced file
echo 'echo $LINENO' > s
eval 'echo $LINENO
echo $LINENO'
. ./s
#> 3
#> 4
#> 1

### FUNCNAME and BASH_LINENO give the call stack
inner() { echo "${FUNCNAME[*]} / ${BASH_LINENO[*]}"; }
outer() { inner; }
outer; echo "${FUNCNAME-unset}"
#> inner outer / 2 3
#> unset

### BASH_SOURCE names the file of each frame
echo 'f() { echo "${BASH_SOURCE[*]} / ${FUNCNAME[*]} / $0"; }; f' > lib
echo '. ./lib; f' > job; bash job
#> ./lib ./lib job / f source main / job
#> ./lib job / f main / job

### RANDOM repeats after the same seed and stays in range
RANDOM=7; a="$RANDOM $RANDOM"; RANDOM=7; [[ $a == "$RANDOM $RANDOM" ]] && echo $((RANDOM < 32768))
#> 1

### RANDOM loses its meaning once unset
unset RANDOM; RANDOM=5; echo $RANDOM $RANDOM
#> 5 5

### SECONDS counts on from what it is given
SECONDS=100; echo $((SECONDS >= 100 && SECONDS < 110))
#> 1

### the clock and SRANDOM have a fixed shape
[[ $EPOCHSECONDS =~ ^[0-9]{10}$ && $EPOCHREALTIME =~ ^[0-9]{10}\.[0-9]{6}$ && $SRANDOM =~ ^[0-9]+$ ]]; echo $?
#> 0

### BASH_SUBSHELL and SHLVL count nesting
echo $BASH_SUBSHELL $(echo $BASH_SUBSHELL) $( (echo $BASH_SUBSHELL) ); bash -c "echo \$((SHLVL - $SHLVL))"; :
#> 0 1 2
#> 1

### the shell knows who and where it is
echo $UID $EUID $USER $HOME $HOSTNAME $PWD ${BASH_VERSINFO[0]}.${BASH_VERSINFO[1]} ${BASH_VERSION%.*} $OSTYPE
#> 1000 1000 user /home/user bashkit /home/user 5.2 5.2 linux-gnu

### the ids are readonly
UID=0
echo $UID
#> 1000
#! bash: line 1: UID: readonly variable

### PWD keeps the links it came through
mkdir d; ln -s d l; cd l; echo $PWD $OLDPWD; pwd -P; cd ..; echo $PWD
#> /home/user/l /home/user
#> /home/user/d
#> /home/user

### SHELLOPTS and BASHOPTS follow the options
set -o pipefail; echo $SHELLOPTS; shopt -s nullglob; [[ :$BASHOPTS: == *:nullglob:* ]]; echo $?
#> braceexpand:hashall:interactive-comments:pipefail
#> 0

### IFS, PS4 and OPTIND have starting values
declare -p IFS PS4 OPTIND
#> declare -- IFS=$' \t\n'
#> declare -- PS4="+ "
#> declare -i OPTIND="1"

### BASH_COMMAND is the command being run
echo "$BASH_COMMAND"   two
#> echo "$BASH_COMMAND" two two
