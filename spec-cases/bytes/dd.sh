### blocks are counted
seq 1000 > a; dd if=a of=b status=noxfer; dd if=a of=b bs=1k count=2 status=noxfer; dd if=a of=b ibs=100 obs=7 status=noxfer; cksum b
#> 1830648734 3893 b
#! 7+1 records in
#! 7+1 records out
#! 2+0 records in
#! 2+0 records out
#! 38+1 records in
#! 556+1 records out

### sizes are reported in both kinds of unit
for size in 0 1 999 1000 1024 10000 1M; do dd if=/dev/zero of=a bs=1M count=$size iflag=count_bytes 2>&1 | tail -1 | cut -d' ' -f1-7 | sed 's/copied.*//'; done
#>$'0 bytes \n'
#>$'1 byte \n'
#>$'999 bytes \n'
#>$'1000 bytes (1.0 kB) \n'
#>$'1024 bytes (1.0 kB, 1.0 KiB) \n'
#>$'10000 bytes (10 kB, 9.8 KiB) \n'
#>$'1048576 bytes (1.0 MB, 1.0 MiB) \n'

### devices fill whole blocks
dd if=/dev/urandom bs=100K count=2 status=noxfer | wc -c
#> 204800
#! 2+0 records in
#! 2+0 records out

### skip, seek and truncation
echo 0123456789 > a; dd if=a bs=2 skip=1 count=2 status=none; echo abcdefgh > b
dd if=a of=b bs=1 seek=2 count=2 conv=notrunc status=none; cat b; dd if=a of=b bs=1 seek=3 count=1 status=none; cat b
dd if=a skip=3B count=2Bx2 status=none; dd of=c bs=1M seek=5 count=0 status=none; wc -c c; dd if=a skip=9 status=noxfer
#> 2345ab01efgh
#> ab0034565242880 c
#! dd: a: cannot skip to specified offset
#! 0+0 records in
#! 0+0 records out

### what is not copied stays for the next command
echo 0123456789 | { dd bs=1 count=3 status=none; echo; cat; }
#> 012
#> 3456789

### conversions
echo 'Héllo World' > a
for conv in ucase lcase swab ebcdic ibm ascii sync; do dd if=a bs=5 conv=$conv status=none | xxd -p; done
printf 'a\nbcdefg\nhi' | dd cbs=4 conv=block status=noxfer; printf 'a   b c d' | dd cbs=4 conv=unblock status=none
dd if=/dev/zero of=holes bs=1k count=3 conv=sparse status=none; wc -c holes
#> 48c3a94c4c4f20574f524c440a
#> 68c3a96c6c6f20776f726c640a
#> c3486ca96f6c5720726f646c0a
#> c8805193939640e69699938425
#> c8805193939640e69699938425
#> a7437a25253f80af3fbc25b48e
#> 48c3a96c6c6f20576f726c640a0000
#> a   bcdehi  a
#> b c
#> d
#> 3072 holes
#! 0+1 records in
#! 0+1 records out
#! 1 truncated record

### errors
dd x; dd bs=0; dd count=1z; dd conv=x; dd iflag=x; dd status=x; dd if=nope; dd conv=lcase,ucase; : > a; dd of=a conv=excl
dd if=. status=noxfer; echo a | dd of=/dev/full status=noxfer; echo a | dd of=/dev/full bs=2 status=noxfer
#! dd: unrecognized operand ‘x’
#! Try 'dd --help' for more information.
#! dd: invalid number: ‘0’
#! dd: invalid number: ‘1z’
#! dd: invalid conversion: ‘x’
#! Try 'dd --help' for more information.
#! dd: invalid input flag: ‘x’
#! Try 'dd --help' for more information.
#! dd: invalid status level: ‘x’
#! Try 'dd --help' for more information.
#! dd: failed to open 'nope': No such file or directory
#! dd: cannot combine lcase and ucase
#! dd: failed to open 'a': File exists
#! dd: error reading '.': Is a directory
#! 0+0 records in
#! 0+0 records out
#! dd: error writing '/dev/full': No space left on device
#! 0+1 records in
#! 0+0 records out
#! dd: error writing '/dev/full': No space left on device
#! 1+0 records in
#! 0+0 records out
#? 1
