### columns and groups
printf 'héllo\0\xff wide world, again\r\n' > a
xxd a; xxd -g1 -c8 -u a; xxd -g 0 a; xxd -c 7 -g 3 a; xxd -b -l 8 a; xxd -e a; xxd -e -g8 a; xxd -E a; xxd -d -o 100 a
#> 00000000: 68c3 a96c 6c6f 00ff 2077 6964 6520 776f  h..llo.. wide wo
#> 00000010: 726c 642c 2061 6761 696e 0d0a            rld, again..
#> 00000000: 68 C3 A9 6C 6C 6F 00 FF  h..llo..
#> 00000008: 20 77 69 64 65 20 77 6F   wide wo
#> 00000010: 72 6C 64 2C 20 61 67 61  rld, aga
#> 00000018: 69 6E 0D 0A              in..
#> 00000000: 68c3a96c6c6f00ff207769646520776f  h..llo.. wide wo
#> 00000010: 726c642c20616761696e0d0a          rld, again..
#> 00000000: 68c3a9 6c6c6f 00  h..llo.
#>$'00000007: ff2077 696465 20  . wide \n'
#>$'0000000e: 776f72 6c642c 20  world, \n'
#> 00000015: 616761 696e0d 0a  again..
#> 00000000: 01101000 11000011 10101001 01101100 01101100 01101111  h..llo
#> 00000006: 00000000 11111111                                      ..
#> 00000000: 6ca9c368 ff006f6c 64697720 6f772065  h..llo.. wide wo
#> 00000010: 2c646c72 61676120 0a0d6e69           rld, again..
#> 00000000: ff006f6c6ca9c368 6f77206564697720  h..llo.. wide wo
#> 00000010: 616761202c646c72         0a0d6e69  rld, again..
#> 00000000: 68c3 a96c 6c6f 00ff 2077 6964 6520 776f  .Cz%%?.........?
#> 00000010: 726c 642c 2061 6761 696e 0d0a            .%..././.>..
#> 00000100: 68c3 a96c 6c6f 00ff 2077 6964 6520 776f  h..llo.. wide wo
#> 00000116: 726c 642c 2061 6761 696e 0d0a            rld, again..

### seeking and limits
seq 20 > a; xxd -s 40 a; xxd -s -4 a; xxd -seek 0x10 -len 2 a; cat a | xxd -s 48; xxd -s 100 a; xxd -l 0 a; cat a | xxd -s -1
#> 00000028: 370a 3138 0a31 390a 3230 0a              7.18.19.20.
#> 0000002f: 0a32 300a                                .20.
#> 00000010: 390a                                     9.
#> 00000030: 3230 0a                                  20.
#! xxd: Sorry, cannot seek.
#? 4

### plain dumps
seq 20 > a; xxd -p a; xxd -ps -c 0 a; xxd -plain -u -c 20 a; xxd -p < /dev/null
#> 310a320a330a340a350a360a370a380a390a31300a31310a31320a31330a
#> 31340a31350a31360a31370a31380a31390a32300a
#> 310a320a330a340a350a360a370a380a390a31300a31310a31320a31330a31340a31350a31360a31370a31380a31390a32300a
#> 310A320A330A340A350A360A370A380A390A3130
#> 0A31310A31320A31330A31340A31350A31360A31
#> 370A31380A31390A32300A

### arrays in C
seq 7 > 1a.b; xxd -i 1a.b; xxd -i < 1a.b; xxd -i -C -u -c 4 -n name 1a.b; : > e; xxd -i e
#> unsigned char __1a_b[] = {
#>   0x31, 0x0a, 0x32, 0x0a, 0x33, 0x0a, 0x34, 0x0a, 0x35, 0x0a, 0x36, 0x0a,
#>   0x37, 0x0a
#> };
#> unsigned int __1a_b_len = 14;
#>   0x31, 0x0a, 0x32, 0x0a, 0x33, 0x0a, 0x34, 0x0a, 0x35, 0x0a, 0x36, 0x0a,
#>   0x37, 0x0a
#> unsigned char NAME[] = {
#>   0X31, 0X0A, 0X32, 0X0A,
#>   0X33, 0X0A, 0X34, 0X0A,
#>   0X35, 0X0A, 0X36, 0X0A,
#>   0X37, 0X0A
#> };
#> unsigned int NAME_LEN = 14;
#> unsigned char e[] = {
#> };
#> unsigned int e_len = 0;

### runs of zeros
for size in 16 32 48 64 80 70; do head -c $size /dev/zero | xxd -a; echo; done
for size in 32 48; do { head -c $size /dev/zero; echo x; } | xxd -a; done
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> 00000010: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> 00000010: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> 00000020: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> *
#> 00000030: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> *
#> 00000040: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> *
#> 00000040: 0000 0000 0000                           ......
#>
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> 00000010: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> 00000020: 780a                                     x.
#> 00000000: 0000 0000 0000 0000 0000 0000 0000 0000  ................
#> *
#> 00000030: 780a                                     x.

### reverting
seq 30000 > a; xxd a | xxd -r | cksum; xxd -p a | xxd -r -p | cksum; xxd -c 5 -g 1 a | xxd -r -c 5 | cksum
echo '0x41, 0x42 4 3' | xxd -r -p; printf '4142 zzz 43\n44\r\n' | xxd -r -ps; echo '4: 41  42 43' | xxd -r | xxd
#> 3957459851 168894
#> 3957459851 168894
#> 3957459851 168894
#> ABCABD00000000: 0000 0000 41                             ....A

### reverting patches a file
echo 'hello world' > a; printf '6: 57\n0: 48\n' | xxd -r - a; cat a; printf '6: 57\n0: 48\n' | xxd -r | xxd
#> Hello World
#> 00000000: 0000 0000 0000 57                        ......W
#! xxd: Sorry, cannot seek backwards.

### errors
xxd nope; echo $?; xxd -c 300; echo $?; xxd -e -g 3; xxd -r -i; echo $?; xxd .
#> 2
#> 1
#> 255
#! xxd: nope: No such file or directory
#! xxd: invalid number of columns (max. 256).
#! xxd: number of octets per group must be a power of 2 with -e.
#! xxd: Sorry, cannot revert this type of hexdump
#! xxd: Is a directory
#? 2
