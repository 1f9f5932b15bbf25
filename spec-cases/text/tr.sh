### ranges, classes and escapes
echo 'Hello, é' | tr a-z A-Z; echo Ab | tr '[:upper:][:lower:]' '[:lower:][:upper:]'; printf 'a\0b\r\n' | tr '\0\015' '_!'
#> HELLO, é
#> aB
#> a_b!

### a short second set is extended, filled or obeyed
echo abcd | tr a-d xy; echo abcd | tr a-d 'x[-*]z'; echo abcd | tr -t a-d xy
#> xyyy
#> x--z
#> xycd

### deleting and squeezing
echo 'a  b,,c1' > f; tr -d , < f; tr -s ' ,' < f; tr -cs '[:alpha:]' '\n' < f; tr -ds b ' ' < f
#> a  bc1
#> a b,c1
#> a
#> b
#> c
#> a ,,c1

### errors
tr a; tr -d a b; tr z-a x; tr '[:nope:]' x; tr a '[:upper:]'; tr a ''
#! tr: missing operand after ‘a’
#! Two strings must be given when translating.
#! Try 'tr --help' for more information.
#! tr: extra operand ‘b’
#! Only one string may be given when deleting without squeezing repeats.
#! Try 'tr --help' for more information.
#! tr: range-endpoints of 'z-a' are in reverse collating sequence order
#! tr: invalid character class ‘nope’
#! tr: misaligned [:upper:] and/or [:lower:] construct
#! tr: when not truncating set1, string2 must be non-empty
#? 1
