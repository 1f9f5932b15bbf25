### the first difference is given by byte and line
printf 'ab\ncé\n' > x; printf 'ab\ncd\n' > y; cmp x y; cmp -b x y; LC_ALL=C cmp x y; cmp -s x y; echo $?; cmp x x
#> x y differ: byte 5, line 2
#> x y differ: byte 5, line 2 is 303 M-C 144 d
#> x y differ: char 5, line 2
#> 1

### every difference can be listed
printf 'abc\tefghijkl' > x; printf 'abC\nefghijk\xff\0' > y; cmp -l x y; cmp -lb x y; cat y | cmp -l x
#>  3 143 103
#>  4  11  12
#> 12 154 377
#>  3 143 c    103 C
#>  4  11 ^I    12 ^J
#> 12 154 l    377 M-^?
#>  3 143 103
#>  4  11  12
#> 12 154 377
#! cmp: EOF on x after byte 12
#! cmp: EOF on x after byte 12
#! cmp: EOF on x after byte 12
#? 1

### a file that ends first
printf 'a\n' > x; printf 'a\nb' > y; printf 'a\nbc' > z; cmp x y; cmp z y; cmp /dev/null x
#! cmp: EOF on x after byte 2, line 1
#! cmp: EOF on y after byte 3, in line 2
#! cmp: EOF on /dev/null which is empty
#? 1

### skips and a limit
printf 'xxabc1' > x; printf 'yabc2' > y; cmp -n 3 x y 2 1; echo $?; cmp -i 0x2:1 x y; cmp -i 1K x y; echo $?
#> 0
#> x y differ: byte 4, line 1
#> 0

### long inputs in uneven pieces
seq 100000 > x; seq 100000 | sed 's/^99999$/99998/' | cmp x -
#> x - differ: byte 588887, line 99999
#? 1

### trouble
: > x; cmp; cmp x no; cmp -s x no; echo $?; cmp -ls x x; cmp -n z x x; cmp x .; cmp x x 1 2 3
#> 2
#! cmp: missing operand after 'cmp'
#! cmp: Try 'cmp --help' for more information.
#! cmp: no: No such file or directory
#! cmp: options -l and -s are incompatible
#! cmp: Try 'cmp --help' for more information.
#! cmp: invalid --bytes value 'z'
#! cmp: Try 'cmp --help' for more information.
#! cmp: .: Is a directory
#! cmp: extra operand '3'
#! cmp: Try 'cmp --help' for more information.
#? 2
