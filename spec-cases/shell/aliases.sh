### aliases are off in scripts
alias hi='echo hello'
hi
#! bash: line 2: hi: command not found
#? 127

### an alias applies from the next line
shopt -s expand_aliases; alias hi='echo hello'; hi
hi there
#> hello there
#! bash: line 1: hi: command not found

### only an unquoted command word is an alias
shopt -s expand_aliases; alias hi='echo hello'
echo hi; v=1 hi; \hi; 'hi'; c=hi; $c
#> hi
#> hello
#! bash: line 2: hi: command not found
#! bash: line 2: hi: command not found
#! bash: line 2: hi: command not found
#? 127

### an alias does not expand within itself
shopt -s expand_aliases; alias echo='echo [' a=b b=a
echo x; a
#> [ x
#! bash: line 2: a: command not found
#? 127

### a trailing blank makes the next word an alias too
shopt -s expand_aliases; alias say='echo ' tell=echo w=world
say w w; tell w
#> world w
#> w

### an alias can hold any piece of syntax
shopt -s expand_aliases; alias L='{' twice='for i in 1 2; do' loud='tr a-z A-Z |'
L echo a; }; twice echo $i; done; echo b | loud cat
#> a
#> 1
#> 2
#> B

### a function keeps the alias it was defined with
shopt -s expand_aliases; alias hi='echo old'
f() { hi; }
alias hi='echo new'
f; hi; echo $(hi); eval hi
#> old
#> new
#> new
#> new

### the same text follows a changed alias
shopt -s expand_aliases; for v in a b; do alias x="echo $v"; eval x; done; unalias x; eval x
#> a
#> b
#! bash: line 1: x: command not found
#? 127
