### set -k takes assignments from anywhere in a command
set -k; f() { echo "$a|$*"; }; f x a=1 y
#> 1|x y

### set -t ends a script after one line
printf 'echo a\necho b\n' > s; bash -t s; bash -t < s
#> a
#> a

### a new shell is in POSIX mode if its environment says so
POSIXLY_CORRECT=1 bash -c 'shopt -o posix'
#> posix          	on

### under extdebug a DEBUG trap can skip a command
shopt -s extdebug; trap '[[ $BASH_COMMAND != *skip* ]]' DEBUG; echo skip; echo run
#> run

### BASH_ARGV and BASH_ARGC hold the arguments, last first
bash -c 'echo ${BASH_ARGV[@]} $BASH_ARGC; shopt -s extdebug; f() { echo ${BASH_ARGC[@]} / ${BASH_ARGV[@]}; }; f c' x a b
#> b a 2
#> 1 2 / c b a

### aliases and remembered paths can be set through their arrays
BASH_ALIASES[ll]='echo hi'; alias; BASH_CMDS[zz]=/usr/bin/seq; zz 2
#> alias ll='echo hi'
#> 1
#> 2

### [[ -v ]] expands a key once
declare -A m; for k in "it's" 'a]$(echo x)'; do m[$k]=1; [[ -v m[$k] && -v "m[$k]" ]] && echo set; done
#> set
#> set

### assoc_expand_once makes builtins take a key as it stands
shopt -s assoc_expand_once; declare -A m; k='$(echo x)'; m[$k]=1; unset "m[$k]"; echo ${#m[@]}; printf -v "m[$k]" hi; declare -p m
#> 0
#> declare -A m=(["\$(echo x)"]="hi" )

### under set -e bad arithmetic drops only its line, where a bad substitution ends the shell
set -e; x=ab
echo $((1 / 0))
echo ${x:1:-5}
echo still here
echo ${x!}
echo never
#> still here
#! bash: line 2: 1 / 0: division by 0 (error token is "0")
#! bash: line 3: -5: substring expression < 0
#! bash: line 5: ${x!}: bad substitution
#? 1

### globstar takes a link to a folder as its last step only
shopt -s globstar; mkdir -p a/b/c; touch a/b/g.x; ln -s b a/l; ln -s g.x a/b/k; echo **/; echo a/**/*.x; echo **/c
#> a/ a/b/ a/b/c/ a/l/
#> a/b/g.x a/l/g.x
#> a/b/c
