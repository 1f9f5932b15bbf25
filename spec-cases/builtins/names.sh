### aliases
alias b="it's" a=1; alias -- -x=2; alias; alias a nope a/b=1; unalias a q; unalias -a; alias; unalias
#> alias -- -x='2'
#> alias a='1'
#> alias b='it'\''s'
#> alias a='1'
#! bash: line 1: alias: nope: not found
#! bash: line 1: alias: `a/b': invalid alias name
#! bash: line 1: unalias: q: not found
#! unalias: usage: unalias [-a] name [name ...]
#? 2

### shopt
shopt -s extglob nope; shopt extglob dotglob; echo $?; shopt -p extglob; shopt -so errexit; shopt -po errexit; shopt -su
#> extglob        	on
#> dotglob        	off
#> 1
#> shopt -s extglob
#> set -o errexit
#! bash: line 1: shopt: nope: invalid shell option name
#! bash: line 1: shopt: cannot set and unset shell options simultaneously
#? 1

### type
shopt -s expand_aliases; alias a='b c'; f() { :; }; type a if f cd cat nope; type -t a if f cd cat; type -a echo; type -p echo cat; type -P echo; type -f f
#> a is aliased to `b c'
#> if is a shell keyword
#> f is a function
#>$'f () \n'
#>$'{ \n'
#>     :
#> }
#> cd is a shell builtin
#> cat is /usr/bin/cat
#> alias
#> keyword
#> function
#> builtin
#> file
#> echo is a shell builtin
#> echo is /usr/bin/echo
#> echo is /bin/echo
#> /usr/bin/cat
#> /usr/bin/echo
#! bash: line 1: type: nope: not found
#! bash: line 1: type: f: not found
#? 1

### hash
hash; hash cat ls grep nope; cat /dev/null; hash; hash -t ls cat; hash -p /x y; hash -lt y; type y; hash -d y y; hash -r; hash
#> hash: hash table empty
#> hits	command
#>    0	/usr/bin/grep
#>    0	/usr/bin/ls
#>    1	/usr/bin/cat
#> ls	/usr/bin/ls
#> cat	/usr/bin/cat
#> builtin hash -p /x y
#> y is hashed (/x)
#> hash: hash table empty
#! bash: line 1: hash: nope: not found
#! bash: line 1: hash: y: not found

### enable
enable -n echo nope; type -t echo; enable -n; enable echo; type -t echo; enable -s | xargs
#> file
#> enable -n echo
#> builtin
#> enable . enable : enable break enable continue enable eval enable exec enable exit enable export enable readonly enable return enable set enable shift enable source enable times enable trap enable unset
#! bash: line 1: enable: nope: not a shell builtin

### help
help -s 'read*' pu; help nope
#> Shell commands matching keywords `read*, pu'
#>
#> read: read [-ers] [-a array] [-d delim] [-i text] [-n nchars] [-N nchars] [-p prompt] [-t timeout] [-u fd] [name ...]
#> readarray: readarray [-d delim] [-n count] [-O origin] [-s count] [-t] [-u fd] [-C callback] [-c quantum] [array]
#> readonly: readonly [-aAf] [name[=value] ...] or readonly -p
#> pushd: pushd [-n] [+N | -N | dir]
#! bash: line 1: help: no help topics match `nope'.  Try `help help' or `man -k nope' or `info nope'.
#? 1

### caller
f() { caller; caller 0; caller 1; echo $?; }; declare -f f > lib; echo 'g() { f; }; g' >> lib; bash lib; caller
#> 8 lib
#> 8 g lib
#> 8 main lib
#> 0
#? 1
