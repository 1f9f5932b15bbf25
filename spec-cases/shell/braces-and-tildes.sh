### braces multiply, left to right
echo {a,b}{1,2} x{,y}z
#> a1 a2 b1 b2 xz xyz

### braces nest
echo a{b,c{d,e},}f
#> abf acdf acef af

### braces need a comma or a range
echo {} {a} {a,b a,b} {a}{b,c} {{a,b} {1..} {a..3} {1.5..3}
#> {} {a} {a,b a,b} {a}b {a}c {a {b {1..} {a..3} {1.5..3}

### number ranges run either way, by any step
echo {1..4} {2..-2} {0..10..5} {10..1..4} {1..3..-1} {1..2..0} {7..7}
#> 1 2 3 4 2 1 0 -1 -2 0 5 10 10 6 2 1 2 3 1 2 7

### a leading zero pads a range
echo {08..11} {1..003} {-02..1}
#> 08 09 10 11 001 002 003 -02 -01 000 001

### letter ranges take a step
echo {a..e} {Z..V..2}
#> a b c d e Z X V

### quoted braces and commas are literal
echo "{a,b}" \{a,b} {a\,b} {'a,b',c} {"1"..3}
#> {a,b} {a,b} {a,b} a,b c {1..3}

### braces expand before variables
n=3; ab=X; a=Y; v='{p,q}'; echo {1..$n} $a{b,} ${a}{b,} $v
#> {1..3} X Y Yb Y {p,q}

### an empty unquoted alternative is dropped
printf '<%s>\n' {,a,} {'',b}
#> <a>
#> <>
#> <b>

### each alternative is expanded on its own
i=0; echo {a,b,c}$((i++)) {$(echo x,y),z}
#> a0 b1 c2 x,y z

### braces expand in arrays but not in assignments
v={a,b}; a=({a,b}); echo "$v ${#a[@]}"; set +B; echo {a,b}
#> {a,b} 2
#> {a,b}

### a tilde is the home folder only at the start of a word
echo ~ ~/x a~ '~' \~ ~"/x" "~/x" ~user/y ~no_such_user
#> /home/user /home/user/x a~ ~ ~ ~/x ~/x /home/user/y ~no_such_user

### a tilde follows HOME and is not split
HOME='/a b'; printf '<%s>\n' ~ ~/c
#> </a b>
#> </a b/c>

### a tilde expands after the equals sign and colons of an assignment
p=~/a:~/b:c~; echo $p; echo q=~/a --opt=~/a; export r=~; echo $r
#> /home/user/a:/home/user/b:c~
#> q=/home/user/a --opt=~/a
#> /home/user

### a tilde can name the current and previous folders
cd /tmp; cd /; echo ~+ ~-/x ~0
#> / /tmp/x /

### a tilde expands in operands but not from a value
v='~'; echo $v ${u:-~/d} "${u:-~}" {~,~/x}
#> ~ /home/user/d ~ /home/user /home/user/x
