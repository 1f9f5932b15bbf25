Numbers, strings, and the input that is both.

### input that looks numeric compares as a number, and a constant does not
echo '10 9 1e1 +10 0x10 10a .5 . -' | awk '{ print ($1 > $2), ($1 == $3), ($1 == $4), ($5 == 16), ($6 > $2), ($1 > "9"), ($7 == 0.5), ($8 == 0), ($9 == 0) }'
#> 1 1 1 0 0 0 1 0 0

### a number is printed whole if it is whole, and otherwise by OFMT or CONVFMT
awk 'BEGIN { print 2^53, 1e30, 0.1 + 0.2, 1e-5, 100000 * 100000, -0, 1234567.8; OFMT = "%.2f"; CONVFMT = "%.1e"; x = 3.14159; print x, x ""; a[x]; for (k in a) print k }'
#> 9007199254740992 1000000000000000019884624838656 0.3 1e-05 10000000000 0 1.23457e+06
#> 3.14 3.1e+00
#> 3.1e+00

### constants may be octal or hexadecimal, but input is not
echo 011 0x1f | awk '{ print 011, 0x1f, 018, $1 + 0, $2 + 0, strtonum($1), strtonum($2), strtonum("12.5x") }'
#> 9 31 18 11 0 11 31 12.5

### infinity needs a sign
awk 'BEGIN { print "+inf" + 0, "-INF" + 0, "inf" + 0, "nancy" + 0, "+info" + 0, -log(0), 2^1024 - 2^1024 }'
#> +inf -inf 0 0 0 +inf -nan

### an unset variable is both empty and zero
echo a | awk '{ print (x == 0), (x == ""), ($3 == 0), ($3 == ""), length(x), x + 1, "[" x "]" }'
#> 1 1 0 1 0 1 []

### truth
printf '0\n0.0\n 0 \n\na\n1\n' | awk '{ print !$0, !($0 ""), ($0 ? "yes" : "no") }'
#> 1 0 no
#> 1 0 no
#> 1 0 no
#> 1 1 no
#> 0 0 yes
#> 0 0 yes

### typeof
echo '1 a' | awk '{ a[1]; b[1][2]; r = @/x/; y = u; print typeof($1), typeof($2), typeof($3), typeof(a), typeof(a[1]), typeof(b[1]), typeof(r), typeof(1), typeof(z), typeof(y), typeof(NF), isarray(b[1]) }'
#> strnum string unassigned array untyped array regexp number untyped unassigned number 1

### precedence
awk 'BEGIN { print -2^2, 2^3^2, 2^-1, 1 - 1 - 1, 1 " " -1, !1 + 1, 7 % 4 * 2, 1 2 + 3, 2**3, 1 ? 2 : 3 ? 4 : 5, -7 % 3, 1.1^10 * 1e15 }'
#> -4 512 0.5 -1 1-1 1 6 15 8 2 -1 2593742460100002

### an assignment may stand inside a test
awk 'BEGIN { if (1 && x = 2) print x; y = z = 3; y += z *= 2; y ^= 2; y %= 7; print y, z; print i++ + i++, i--, --i }'
#> 2
#> 4 6
#> 1 2 0

### operands are read in order, even around a call
awk 'function bump() { return ++x } BEGIN { x = 1; print x + bump(), x bump() x; a[x] = bump(); for (k in a) print k; print x, 0 && bump(), 1 || bump(), (x ? bump() : bump()), x }'
#> 3 233
#> 4
#> 4 0 1 5 5

### escapes in strings
awk 'BEGIN { print "a\tb\x41\101\"\\ \/ \." }'
#> a	bAA"\ / .
#! awk: cmd. line:1: warning: escape sequence `\/' treated as plain `/'
#! awk: cmd. line:1: warning: escape sequence `\.' treated as plain `.'

### IGNORECASE affects regexes, comparisons and index
awk 'BEGIN { IGNORECASE = 1; print "ÉA" ~ /éa/, "a" == "A", index("xAb", "aB"), split("1X2x3", p, /x/), split("1X2x3", p, "x"); IGNORECASE = 0; print "A" ~ /a/ }'
#> 1 1 2 3 2
#> 0

### a typed regex is a value
awk -v r='@/b+/' 'function has(s, re) { return s ~ re } BEGIN { s = "abbc"; print has(s, @/^a/), sub(r, "-", s), s, r, typeof(r) }'
#> 1 1 a-c b+ regexp
