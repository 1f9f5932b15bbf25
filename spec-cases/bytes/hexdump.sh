### the built-in formats
printf 'héllo\0\xff\t wide world!\r\n' > a
hexdump a; for option in -b -c -C -d -o -x -cx; do hexdump $option a; done; hd a
#> 0000000 c368 6ca9 6f6c ff00 2009 6977 6564 7720
#>$'0000010 726f 646c 0d21 000a                    \n'
#> 0000017
#> 0000000 150 303 251 154 154 157 000 377 011 040 167 151 144 145 040 167
#>$'0000010 157 162 154 144 041 015 012                                    \n'
#> 0000017
#> 0000000   h 303 251   l   l   o  \0 377  \t       w   i   d   e       w
#>$'0000010   o   r   l   d   !  \\r  \\n                                    \n'
#> 0000017
#> 00000000  68 c3 a9 6c 6c 6f 00 ff  09 20 77 69 64 65 20 77  |h..llo... wide w|
#> 00000010  6f 72 6c 64 21 0d 0a                              |orld!..|
#> 00000017
#> 0000000   50024   27817   28524   65280   08201   26999   25956   30496
#>$'0000010   29295   25708   03361   00010                                \n'
#> 0000017
#> 0000000  141550  066251  067554  177400  020011  064567  062544  073440
#>$'0000010  071157  062154  006441  000012                                \n'
#> 0000017
#> 0000000    c368    6ca9    6f6c    ff00    2009    6977    6564    7720
#>$'0000010    726f    646c    0d21    000a                                \n'
#> 0000017
#> 0000000   h 303 251   l   l   o  \0 377  \t       w   i   d   e       w
#> 0000000    c368    6ca9    6f6c    ff00    2009    6977    6564    7720
#>$'0000010   o   r   l   d   !  \\r  \\n                                    \n'
#>$'0000010    726f    646c    0d21    000a                                \n'
#> 0000017
#> 00000000  68 c3 a9 6c 6c 6f 00 ff  09 20 77 69 64 65 20 77  |h..llo... wide w|
#> 00000010  6f 72 6c 64 21 0d 0a                              |orld!..|
#> 00000017

### repeated lines are squeezed
head -c 70 /dev/zero | hexdump -C; head -c 32 /dev/zero | hexdump; head -c 32 /dev/zero | hexdump -v; hexdump < /dev/null
#> 00000000  00 00 00 00 00 00 00 00  00 00 00 00 00 00 00 00  |................|
#> *
#> 00000040  00 00 00 00 00 00                                 |......|
#> 00000046
#> 0000000 0000 0000 0000 0000 0000 0000 0000 0000
#> *
#> 0000020
#> 0000000 0000 0000 0000 0000 0000 0000 0000 0000
#> 0000010 0000 0000 0000 0000 0000 0000 0000 0000
#> 0000020

### skipping and limits span files
seq 5 > a; hexdump -C -s 8 -n 6 a a; hexdump -s 0x4 -n 2 a; hexdump -s 100 a; hexdump -n 0 a
#> 00000008  35 0a 31 0a 32 0a                                 |5.1.2.|
#> 0000000e
#>$'0000004 0a33                                   \n'
#> 0000006
#> 000000a

### format strings
printf 'abc\0\n\xff\x80defgh' > a
hexdump -ve '1/1 "%02x"' a; echo; hexdump -e '4/1 "%02X " "\n"' a; hexdump -e '"%_ad: " 2/2 "%d " "\n"' a
hexdump -e '/1 "%_u "' a; hexdump -e '"%u\n"' a; hexdump -e '1/8 "%x\n"' a; hexdump -e '5/1 "%_p" "\n"' -e '"%_Ad\n"' a
hexdump -e '1/4 "%g\n"' a; hexdump -n 3 -e '"%.3s|\n"' a; hexdump -e '8/1 "%3_c" "\n"' -e '"%02x "' a
#> 616263000aff806465666768
#> 61 62 63 00
#> 0A FF 80 64
#> 65 66 67 68
#> 0: 25185 99
#> 4: -246 25728
#> 8: 26213 26727
#> a b c nul lf ff 80 d e f g h 6513249
#> 1686175498
#> 1751606885
#> 6480ff0a00636261
#> 68676665
#> abc..
#> ..def
#> gh
#> 12
#> 9.12701e-39
#> 1.90365e+22
#> 4.37102e+24
#> abc|
#>   a  b  c \0 \n377200  d
#>$'636261 6480ff0a  e  f  g  h            \n'
#>$'68676665   '

### formats from a file
printf '# hex\n\n2/1 "%%02x-" "\\n"\n' > format; echo abc | hexdump -f format
#> 61-62-
#> 63-0a-

### errors
hexdump nope; hexdump -e x; hexdump -e '"%z"'; hexdump -e '1/3 "%d"'; hexdump -e '"%s"'; hexdump -n x
#! hexdump: nope: No such file or directory
#! hexdump: all input file arguments failed
#! hexdump: bad format {x}
#! hexdump: bad conversion character %z
#! hexdump: bad byte count for conversion character d
#! hexdump: %s requires a precision or a byte count
#! hexdump: failed to parse length: 'x': Invalid argument
#? 1
