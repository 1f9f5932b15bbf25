### word lists
x='p q'; compgen -W 'a{b,c} "a d" $x *' -P '<' -S '>'; compgen -W 'ab ac b' -X '&b' a; compgen -W 'ab ac' -X '!*b'; compgen -W a b; echo $?
#> <ab>
#> <ac>
#> <a d>
#> <p>
#> <q>
#> <*>
#> ac
#> ab
#> 1

### actions
fa() { :; }; fb=1; mkdir d; touch de; compgen -vkb -A function f; compgen -d; compgen -f d | sort; compgen -o default de; compgen -A shopt null; compgen -A x
#> false
#> fc
#> fg
#> fa
#> fi
#> for
#> function
#> fb
#> d
#> d
#> de
#> de
#> nullglob
#! bash: line 1: compgen: x: invalid action name
#? 2

### a function
f() { echo "$*|$COMP_CWORD"; COMPREPLY=(q r); }; compgen -F f w; compgen -C 'echo x' w
#> compgen w |-1
#> q
#> r
#>$'x compgen w \n'
#! bash: line 1: compgen: warning: -F option may not work as you expect
#! bash: line 1: compgen: warning: -C option may not work as you expect

### specifications
complete -o nospace -df -A function -W 'a b' -F f foo; complete -d bar; compopt -o default +o nospace foo; complete; compopt foo; complete -r foo; complete -p foo
#> complete -o default -d -f -A function -W 'a b' -F f foo
#> complete -d bar
#> compopt +o bashdefault -o default +o dirnames +o filenames +o noquote +o nosort +o nospace +o plusdirs foo
#! bash: line 1: complete: foo: no completion specification
#? 1
