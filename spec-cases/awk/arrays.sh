Arrays, their order, and sorting.

### string keys are visited in gawk's order, also as the table grows
awk 'BEGIN { split("north south east west centre é 10 2", w); for (i in w) a[w[i]]; for (k in a) printf "%s ", k; print "" }'
for n in 38 39 381 5000; do awk -v n=$n 'BEGIN { for (i = 0; i < n; i++) a["k" i]; for (k in a) h = (h * 31 + substr(k, 2)) % 1000003; print h }'; done
#>$'east é centre west 10 south north 2 \n'
#> 425203
#> 711944
#> 343593
#> 457032

### counting numbers come in order, after any other keys
awk 'BEGIN { a[404]; a[200]; a["x"]; a[-1]; a[1.5]; a[500]; a["007"]; for (k in a) printf "%s ", k; print "" }'
#>$'-1 x 007 1.5 200 404 500 \n'

### negative and widely scattered numbers are hashed
awk 'BEGIN { for (i = -20; i < 30; i++) a[i]; a["x"]; for (k in a) printf "%s ", k; print "" }'
awk 'BEGIN { for (i = 1; i < 300; i++) a[i * 7919 * i % 90000000]; for (k in a) h = (h * 31 + k) % 1000003; print h }'
#>$'x 0 -10 -17 -19 10 -12 15 -7 8 17 11 -16 5 4 19 -18 12 23 -9 2 20 -11 21 13 -2 28 -15 26 -6 24 6 9 -4 -20 3 1 -3 -5 25 -13 -14 18 29 16 7 22 27 -1 14 -8 \n'
#> 452768

### deleting keys does not shrink the table
awk 'BEGIN { for (i = 0; i < 400; i++) a["k" i]; for (i = 0; i < 400; i++) if (i % 20) delete a["k" i]; a["new"]; for (k in a) printf "%s ", k; print "" }'
#>$'k360 k320 k80 k40 new k180 k140 k100 k260 k220 k380 k340 k300 k0 k60 k20 k160 k120 k280 k240 k200 \n'

### mentioning an element creates it, but in does not
awk 'BEGIN { if (1 in a) print "no"; if (a[2] == "") print length(a); a[1, 2]; print (1, 2) in a; delete a[2]; print length(a); delete a; print length(a) }'
#> 1
#> 1
#> 1
#> 0

### a subscript is text
awk 'BEGIN { a[1] = "x"; print a["1"], a[1.0], "[" a["01"] "]"; a[2^31]; a[1e20]; a[-0]; print ("2147483648" in a), ("0" in a); SUBSEP = ":"; b[1, 2]; for (k in b) print k }'
#> x x []
#> 1 1
#> 1:2

### a loop visits the keys that it started with
awk 'BEGIN { a[1]; a[2]; a[3]; for (k in a) { delete a; a[k + 10]; print k } }'
#> 1
#> 2
#> 3

### arrays of arrays
awk 'function show(t, path,  k) { for (k in t) if (isarray(t[k])) show(t[k], path "/" k); else print path "/" k, t[k] }
BEGIN { a["x"]["y"] = 1; a["x"]["z"][1] = 2; a["w"] = 3; split("p q", a["s"]); delete a["x"]["y"]; show(a); print length(a["s"]), (1 in a["s"]) }'
#> /w 3
#> /x/z/1 2
#> /s/1 p
#> /s/2 q
#> 2 1

### an array is not a scalar, nor a scalar an array
awk 'BEGIN { a[1][2]; print a[1] }'
awk 'BEGIN { x = 1; x[1] }'
awk 'BEGIN { a[1] = 1; a[1][2] }'
#! awk: cmd. line:1: fatal: attempt to use array `a["1"]' in a scalar context
#! awk: cmd. line:1: fatal: attempt to use scalar `x' as an array
#! awk: cmd. line:1: fatal: attempt to use scalar `a["1"]' as an array
#? 2

### sorted_in
awk 'BEGIN { a["b"] = 10; a["a"] = 9; a[10] = "x"; a[9] = 9; a["c"][1]
split("ind_str ind_num val_str val_num val_type", o)
for (i = 1; i <= 5; i++) for (d = 0; d < 2; d++) { PROCINFO["sorted_in"] = "@" o[i] (d ? "_desc" : "_asc"); s = ""; for (k in a) s = s " " k; print s } }'
#>  10 9 a b c
#>  c b a 9 10
#>  a b c 9 10
#>  10 9 c b a
#>  b 9 a 10 c
#>  c 10 a 9 b
#>  10 9 a b c
#>  c b a 9 10
#>  9 a b 10 c
#>  c 10 b a 9

### asort and asorti
awk 'BEGIN { split("b 10 a 9", a); n = asort(a, s); print n, s[1], s[2], s[3], s[4], a[1]; c["z"]; c[10]; c[9]; asorti(c, i); print i[1], i[2]; asorti(c, i, "@ind_num_desc"); print i[1]; asort(a); print a[4] }'
#> 4 9 10 a b b
#> 10 9
#> 10
#> b

### a function may give the order
awk 'function longer(i, a, j, b) { return length(b) - length(a) } BEGIN { split("bb a dddd ccc", w); PROCINFO["sorted_in"] = "longer"; for (k in w) print w[k]; asort(w, s, "longer"); print s[1] }'
#> dddd
#> ccc
#> bb
#> a
#> dddd

### SYMTAB reaches globals by name
awk 'BEGIN { x = 1; SYMTAB["x"]++; print x, ("x" in SYMTAB), ("y" in SYMTAB) }'
#> 2 1 0
