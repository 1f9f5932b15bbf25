### lines, steps and the last line
for a in 3 '$' 0~4 2~3 '2!' '/[27]/' '\,3,'; do seq 8 | sed -n "${a}p" | paste -sd' '; done
#> 3
#> 8
#> 4 8
#> 2 5 8
#> 1 3 4 5 6 7 8
#> 2 7
#> 3

### ranges
for a in 2,4 4,2 '6,$' /2/,/4/ /2/,/2/ 0,/1/ 1,/1/ /3/,+2 2,~4 '/[15]/,2'; do seq 8 | sed -n "${a}p" | paste -sd' '; done
#> 2 3 4
#> 4
#> 6 7 8
#> 2 3 4
#> 2 3 4 5 6 7 8
#> 1
#> 1 2 3 4 5 6 7 8
#> 3 4 5
#> 2 3 4
#> 1 2 5

### a range whose first line was passed over still opens
seq 6 | sed -n '2n;2,4p'
#> 3
#> 4

### I and M, and the empty regex
printf 'A\nb\n' | sed -n '/a/I{s//x/p}'; printf 'a\nb\n' | sed -n 'N;/^b/Mp'; echo a | sed //p
#> x
#> a
#> b
#! sed: -e expression #1, char 0: no previous regular expression
#? 1

### files are one stream, unless -s
seq 2 > a; seq 3 4 > b; : > empty; sed -n '$p' a b empty; sed -sn '1F;$p' a b; sed -n '$=' a nope b; echo $?
#> 4
#> a
#> 2
#> b
#> 4
#> 4
#> 2
#! sed: can't read nope: No such file or directory
