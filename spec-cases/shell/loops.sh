### for leaves its variable at the last word
for v in a 'b c'; do echo "$v"; done; echo "after $v"
#> a
#> b c
#> after b c

### for without a list takes the parameters
set -- a 'b c'; for v; do echo "$v"; done; for v do shift; done; echo $#
#> a
#> b c
#> 0

### for over nothing succeeds
false; for v in; do echo never; done; echo $?
#> 0

### for expands its list once
a=(1 2); for v in "${a[@]}"; do a+=(x); v=changed; done; echo "${a[@]}"
#> 1 2 x x

### for needs a valid name
for 1x in a; do :; done; echo $?
#> 1
#! bash: line 1: `1x': not a valid identifier

### a for body may be in braces
for v in a b; { echo $v; }; for ((i = 0; i < 2; i++)) { echo $i; }
#> a
#> b
#> 0
#> 1

### the arithmetic for takes commas and empty parts
for ((i = 0, j = 4; i < j; i++, j--)); do echo $i $j; done; for ((;;)); do echo once; break; done
#> 0 4
#> 1 3
#> once

### continue still runs the arithmetic step
for ((i = 0; i < 4; i++)); do ((i % 2)) || continue; echo $i; done; echo $i
#> 1
#> 3
#> 4

### an error in the arithmetic for ends the loop
for ((i = 0; i < 1 / 0; i++)); do echo never; done; echo $?
#> 1
#! bash: line 1: ((: i < 1 / 0: division by 0 (error token is "0")

### while and until test before each turn
i=0; while ((i < 2)); do echo w$((i++)); done; until ((i == 0)); do echo u$((i--)); done
#> w0
#> w1
#> u2
#> u1

### a loop's status is its body's last
i=0; while ((i++ < 1)); do (exit 3); done; echo $?; while false; do :; done; echo $?
#> 3
#> 0

### break and continue can leave several loops
for a in 1 2 3; do for b in x y; do [[ $a == 1 ]] && continue 2; [[ $a == 3 ]] && break 9; echo $a$b; done; done
#> 2x
#> 2y

### break is a builtin, so it can be computed
b=break; for v in 1 2; do echo $v; $b; done; for v in 3 4; do echo $v; eval break; done
#> 1
#> 3

### break works in the condition
while break; do echo never; done; echo $?
#> 0

### break outside a loop only warns
break; continue; echo $?
#> 0
#! bash: line 1: break: only meaningful in a `for', `while', or `until' loop
#! bash: line 1: continue: only meaningful in a `for', `while', or `until' loop

### break does not reach out of a function or a subshell
f() { break; }; for v in 1 2; do f; (break); echo $v; done
#> 1
#> 2
#! environment: line 1: break: only meaningful in a `for', `while', or `until' loop
#! bash: line 1: break: only meaningful in a `for', `while', or `until' loop
#! environment: line 1: break: only meaningful in a `for', `while', or `until' loop
#! bash: line 1: break: only meaningful in a `for', `while', or `until' loop

### a count of zero is an error that leaves the loop
for v in 1 2; do break 0; echo $v; done; echo $?
#> 1
#! bash: line 1: break: 0: loop count out of range

### a redirection covers the whole loop
seq 4 > in; while read -r a; do read -r b; echo $a$b; done < in > out; cat out
#> 12
#> 34

### a loop may run a hundred thousand times
for ((i = 0; i < 100000; i++)); do ((sum += i)); done; echo $sum
#> 4999950000

### select shows a menu on stderr and reads choices
select v in red green; do echo "[$v] $REPLY"; [[ $v ]] && break; done <<< $'9\n\n2'
#> [] 9
#> [green] 2
#! 1) red
#! 2) green
#! #? #? 1) red
#! 2) green
#!$'#? '

### select uses PS3 and fails at the end of input
PS3='pick: '; set -- a b; select v; do echo $v; done <<< 1; echo $?
#> a
#>
#> 1
#! 1) a
#! 2) b
#!$'pick: pick: '

### select lays a long menu out in columns
COLUMNS=40; select v in item{1..12}; do break; done <<< 12; echo $v
#> item12
#! 1) item1     5) item5	 9) item9
#! 2) item2     6) item6	10) item10
#! 3) item3     7) item7	11) item11
#! 4) item4     8) item8	12) item12
#!$'#? '

### hundreds of links and branches that each wait for a subshell
chain=true; for i in {1..400}; do chain+=" && (exit 0)"; done
eval "$chain && (exit 3) || echo chain \$?"
branches='if false; then :'; for i in {1..400}; do branches+="; elif (exit 1); then echo $i"; done
eval "$branches; else echo none \$?; fi"
#> chain 3
#> none 1

### a list, a chain and an if go on alike whether or not a command waits
for run in true '(true)' false '(false)'; do
  eval "{ $run; echo -n \"\$? \"; $run && echo -n 'and ' || echo -n 'or '; if $run; then echo then; elif ! $run; then echo elif; fi; }"
  f() { eval "if $run && return 4; then :; fi; $run || return 5; echo unreached"; }; f; echo $?
done
#> 0 and then
#> 4
#> 0 and then
#> 4
#> 1 or elif
#> 5
#> 1 or elif
#> 5
