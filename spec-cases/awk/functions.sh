Built-in functions, and the program's own.

### strings count characters, unless the locale is C
echo 'é日本x' | awk '{ print length, substr($0, 2, 2), index($0, "x"), toupper($0), match($0, /本/), RLENGTH; printf "%-6s|%.2s|%c%c\n", $0, $0, $0, 26085 }'
echo 'é日本x' | LC_ALL=C awk '{ print length, index($0, "x") }'
#> 4 日本 4 É日本X 3 1
#> é日本x  |é日|é日
#> 9 9

### a long text may be walked in either direction
awk 'BEGIN { for (i = 0; i < 20; i++) s = s "aé日😀"; for (i = length(s); i > 0; i--) r = r substr(s, i, 1); for (i = 1; i < 9; i++) printf "%s", substr(r, i, 2); print "" }'
#> 😀日日ééaa😀😀日日ééaa😀

### substr at the edges
awk 'BEGIN { s = "hello"; print substr(s, 0, 2), substr(s, -1), substr(s, 2.7, 1.7), substr(s, 4, 99) "|" substr(s, 6) "|" substr(s, 2, -1) "|" substr(12345, 2, 2) }'
#> he hello e lo|||23

### split and patsplit
awk 'BEGIN { print split(" a  b ", p, " ", s), "[" s[0] "][" s[1] "]"; print split("a1b22c", p, /[0-9]+/, s), s[2]; print split("", p), length(p); print split("abc", p, ""), p[3]; print patsplit("x12y3", p, /[0-9]+/, s), p[1], s[0], s[1], (p[1] > 9) }'
#> 2 [ ][  ]
#> 3 22
#> 0 0
#> 3 c
#> 2 12 x y 1

### sub and gsub
awk 'BEGIN { s = "abc"; print gsub(/b*/, "-", s), s; s = "abc"; sub(/b/, "[&|\\&|\\\\&|\\q]", s); print s; s = "aaa"; gsub(/^a/, "b", s); print s; s = "ab"; gsub(//, ".", s); print s; s = "a.b"; gsub(".", "x", s); print s }'
echo 'a  b c' | awk '{ sub(/z/, "", $1); print; sub(/b/, "x y", $2); print NF, $0; gsub(/ /, ""); print NF }'
#> 3 -a-c-
#> a[b|&|\b|\q]c
#> baa
#> .a.b.
#> xxx
#> a  b c
#> 3 a x y c
#> 1

### gensub
echo 'a1 b2 c3' | awk '{ print gensub(/([a-z])([0-9])/, "\\2\\1", "g"); print gensub(/[0-9]/, "<&\\0\\&>", 2); print gensub(/x/, "y", 1, "abc"), $0 }'
#> 1a 2b 3c
#> a1 b<22&> c3
#> abc a1 b2 c3

### match fills an array with the groups
awk 'BEGIN { print match("é key=42", /([a-z]+)=([0-9]+)(x)?/, m), RSTART, RLENGTH; print m[1], m[2] + 1, m[2, "start"], m[2, "length"], (3 in m); print match("a", /b/, m), RLENGTH, length(m) }'
#> 3 3 6
#> key 43 7 2 0
#> 0 -1 0

### printf
awk 'BEGIN { printf "%5d|%-5d|%05d|%+d|%x|%#o|%e|%.3g|%5.1f|%c|%c|%%|%*d|%.*f|%i|%z\n", 1, 2, 3, 4, 255, 8, 1234.5, 0.0001234, 2.25, 65, "xyz", 3, 7, 1, 0.25, "12abc"; printf "%2$s %1$s\n", "a", "b"; printf("%d %d %s\n", 1e20, -0.9, 1e6) }'
#>     1|2    |00003|+4|ff|010|1.234500e+03|0.000123|  2.2|A|x|%|  7|0.2|12|%z
#> b a
#> 100000000000000000000 0 1000000

### printf with too few arguments is fatal
awk 'BEGIN { printf "%s and %5d\n", "a" }'
#! awk: cmd. line:1: fatal: not enough arguments to satisfy format string
#! 	`%s and %5d
#! '
#! 	         ^ ran out for this one
#? 2

### arithmetic functions
awk 'BEGIN { printf "%.17g %.17g %.17g %.17g\n", exp(1), log(10), atan2(0, -1), sqrt(2); print int(-3.9), int("4x"), sin(1), cos(1) }'
#> 2.7182818284590451 2.3025850929940459 3.1415926535897931 1.4142135623730951
#> -3 4 0.841471 0.540302

### a seed gives the same numbers as in gawk
awk 'BEGIN { print rand(); print srand(42), rand(), rand(); print srand(0), rand() }'
#> 0.924046
#> 1 0.24632 0.396143
#> 42 0.855566

### bits
awk 'BEGIN { print and(12, 10), or(1, 2, 4), xor(5, 1), lshift(1, 40), rshift(256, 4), compl(0), compl(5); print and(-1, 1) }'
#> 8 7 4 1099511627776 16 9007199254740991 18014398509481978
#! awk: cmd. line:1: fatal: and: argument 1 negative value -1 is not allowed
#? 2

### times
awk 'BEGIN { t = mktime("2024 02 30 12 00 00"); print t, strftime("%F %T %a %j", t), mktime("nonsense"); ENVIRON["TZ"] = "EST5"; print strftime("%H %Z", t), strftime("%H", t, 1) }'
#> 1709294400 2024-03-01 12:00:00 Fri 061 -1
#> 07 EST 12

### scalars go by value, and arrays by reference even before they exist
awk 'function fill(t) { deeper(t) } function deeper(t) { t[1] = "set" } function change(n,  mine) { n++; mine[n]; return length(mine) } BEGIN { fill(a); x = 1; print a[1], change(x), change(x), x; fill(b["k"]); print b["k"][1] }'
#> set 1 1 1
#> set

### recursion may go deep
awk 'function sum(n) { return n ? n + sum(n - 1) : 0 } BEGIN { print sum(50000) }'
#> 1250025000

### endless recursion is an error
awk 'function f(n) { return f(n + 1) } BEGIN { f(0) }'
#~ gawk goes on until memory runs out
#! awk: cmd. line:1: fatal: function calls nested more than 250000 deep
#? 2

### indirect calls
awk 'function twice(x) { return 2 * x } BEGIN { f = "twice"; print @f(4); f = "toupper"; print @f("a"); f = "nothing"; @f() }'
#> 8
#> A
#! awk: cmd. line:1: fatal: `nothing' is not a function, so it cannot be called indirectly
#? 2

### an unknown function is an error
awk 'BEGIN { print "before"; print trim(" a") }'
#> before
#! awk: cmd. line:1: fatal: function `trim' not defined
#? 2

### index finds a long text that almost matches earlier
awk 'BEGIN { s = sprintf("%300s", ""); print index("é" s "a" s s "b", s "b"), index(s s, s "b"), index(s, s) }'
#> 603 0 1

### a long text changes case whole, whatever its characters
awk 'BEGIN { s = "aé日"; for (i = 0; i < 14; i++) s = s s; t = toupper(s); print gsub(/AÉ日/, "", t), length(t) }'
#> 16384 0

### a fractional start inside the last character
awk 'BEGIN { print substr("ab", 2.5) "|" substr("ab", 2.9, 1) "|" substr("ab", 3.1) "|" substr("", 0.5) }'
#> b|b||
