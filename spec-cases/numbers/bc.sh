### each operation has its rule for the scale
bc <<< '7/2; 1.25*1.5; 1.10+2; -7%3; 1.5^3; 2^-1; scale=3; 7/2; 1.25*1.55; 7%3; 2^-2; -1/3; 0.00; sqrt(2); sqrt(1); sqrt(.0004)'
#> 3
#> 1.87
#> 3.10
#> -1
#> 3.3
#> 0
#> 3.500
#> 1.937
#> .001
#> .250
#> -.333
#> 0
#> 1.414
#> 1
#> .0200

### precedence is not C's
bc <<< '-2^2; 2^3^2; a=3<5; a; !0+1; (b=4); 1+c=2; 1&&2; 0||0; 2==2.0; x=5; x++; ++x; x^=2; x; .; last'
#> 4
#> 512
#> 1
#> 3
#> 0
#> 4
#> 3
#> 1
#> 0
#> 1
#> 5
#> 7
#> 49
#> 49
#> 49

### length and scale
bc <<< 'length(123.450); length(.001); length(0); scale(1.50); length(100)'
#> 6
#> 3
#> 1
#> 2
#> 3

### bases
bc <<< 'obase=16; 255; -10.5; obase=2; .1; 5.25; obase=100; 12345.678; obase=10; ibase=16; FF; 1.8; ibase=2; 19; A; ibase=A; 1F'
#> FF
#> -A.8
#> .0001
#> 101.0100000
#>  01 23 45.67 80
#> 255
#> 1.5
#> 3
#> 10
#> 19

### long numbers are broken, and can be read back
bc <<< '2^300' | tee n; bc < n; BC_LINE_LENGTH=0 bc <<< '2^300'; BC_LINE_LENGTH=10 bc <<< '10^7; 10^8'
#> 20370359763344860862684456884093781610514683936659362506361404493543\
#> 81299763336706183397376
#> 20370359763344860862684456884093781610514683936659362506361404493543\
#> 81299763336706183397376
#> 2037035976334486086268445688409378161051468393665936250636140449354381299763336706183397376
#> 10000000
#> 10000000\
#> 0

### the library agrees to the last digit
for scale in 0 3 20 70; do
  bc -l <<< "scale=$scale; for (x=-7.3; x<30; x+=.37) { s(x); c(x); a(x); l(x); e(x); j(2,x); j(-3,x); sqrt(x*x+1) }" | cksum
done
bc -l <<< '4*a(1); e(1); l(2); l(1); s(0); c(0); e(0); a(.2)'
#> 2467887657 2483
#> 1864288965 5206
#> 835982364 19295
#> 231238052 62351
#> 3.14159265358979323844
#> 2.71828182845904523536
#> .69314718055994530941
#> 0
#> 0
#> 1.00000000000000000000
#> 1.00000000000000000000
#> .19739555984988075837

### functions, locals and arrays
bc <<'END'
define f(n) {
  if (n < 2) return (1)
  return n * f(n - 1)
}
define void fill(*a[], n) { auto i; for (i = 0; i < n; i++) a[i] = i * i; }
define spoil(a[])
{
  a[2] = 0
}
define inner() { return v; }
define outer(v) { return inner(); }
f(20); fill(b[], 4); spoil(b[]); b[2]++; b[2] += 2; b[2]; --b[3]; outer(7); v; length(f(3000))
END
#> 2432902008176640000
#> 0
#> 4
#> 7
#> 8
#> 7
#> 0
#> 9131

### control flow, strings and comments
bc <<'END'
for (i = 0; ; i++) { if (i == 1) continue; if (i > 3) break; print i, "\t\q\n" } /* a
comment */ "two
lines
"
while (i--)
  if (i % 2) "odd " else "even " # more
if (0) halt
1 + \
2
if (0) quit
3
END
#> 3
#! (standard_in) 4: syntax error

### files come before standard input, which read() uses
echo 'x = read(); x * 2' > a; echo 21 | bc -q a; echo 'y = 4' > b; echo y | bc b; bc nope
#> 42
#> 4
#! File nope is unavailable.
#? 1

### a runtime error ends only its line
bc <<< $'1/0; 2\n3\nx=5; x%0\nsqrt(-1)\nf(1)\n2^1.5\na[-1]\nscale=-1\nibase=1'
#> 3
#> 2
#! Runtime error (func=(main), adr=3): Divide by zero
#! Runtime error (func=(main), adr=10): Modulo by zero
#! Runtime error (func=(main), adr=4): Square root of a negative number
#! Runtime error (func=(main), adr=3): Function f not defined.
#! Runtime warning (func=(main), adr=9): non-zero scale in exponent
#! Runtime error (func=(main), adr=4): Array a subscript out of bounds.
#! Runtime warning (func=(main), adr=4): negative scale, set to 0
#! Runtime warning (func=(main), adr=3): ibase too small, set to 2

### mistakes in the text
bc <<< $'1 +\n2\n1 2\n3 $ 4\n1,5\n5'; printf '1+1\r\n' | bc; printf 1+1 | bc; bc <<< '1e3'; bc <<< '+1'; bc <<< '(1'; bc <<< '$5'
#> 2
#> 5
#! (standard_in) 2: syntax error
#! (standard_in) 3: syntax error
#! (standard_in) 4: illegal character: $
#! (standard_in) 4: syntax error
#! (standard_in) 5: syntax error
#! (standard_in) 1: illegal character: ^M
#! (standard_in) 1: syntax error
#! (standard_in) 1: syntax error
#! (standard_in) 1: syntax error
#! (standard_in) 2: syntax error
#! (standard_in) 1: illegal character: $

### a long sum
seq 100000 | paste -sd+ | bc
#> 5000050000

### a number that is too large is refused
bc <<< '1^300000000; 7^300000000'
#~ One operation on a BigInt cannot be interrupted.
#> 1
#! bc: a number of more than 500000 digits is too large for this sandbox
#? 1
