### every hash of text and of binary
for sum in md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum; do printf 'é日本😀\0\xff' | $sum; done
#> ed83715c739aed198e213a4587cd6dc8  -
#> 56e74e0d6f681bf045b871f698b0187f2bf14ca6  -
#> 440391256ea5ce7f5e0c0556a02be0238d1f63d51099a069f2530ca5  -
#> f6322966efbcd73cc0b904036c561a7696fdc67a65a3ef1a6f0506a7848ff50c  -
#> 3f97db5c7c57d38fdfe1ef1a6aa3ef7da89ce40b371134d7f0b9782111f37c6e1ab0ed90d23956a754fa57c97e7d0597  -
#> 57f490d9b0943b6539b0d9fc06201f826fcad28edac02faafc4d143ad7dba003a80e4d9e2508a418ef5773acec34b1b7e8e0056eee31b930ba8267d90a153133  -
#> 47d74a30e406f11e947db7e6509dc47c1973c2b7f46f56a98526d1569509ce85d27abbb612521a8b3b211b7c72a04966a7ea6b270f84ebd831c7ba5438a3a395  -

### names are marked, tagged and escaped
echo a > a; echo b > 'b\c'; echo c > $'c\nd'
md5sum -b a; md5sum --tag a 'b\c'; md5sum $'c\nd' | tee list; md5sum -c list; md5sum -z $'c\nd'
#> 60b725f10c9c85c70d97880dfe8191b3 *a
#> MD5 (a) = 60b725f10c9c85c70d97880dfe8191b3
#> \MD5 (b\\c) = 3b5d5c3712955042212316173ccf37be
#> \2cd6ee2c70b0bde53fbe6cac3c8b8bb1  c\nd
#> \c\nd: OK
#> 2cd6ee2c70b0bde53fbe6cac3c8b8bb1  c
#>$'d\x00'

### unreadable files are reported, and the rest are summed
mkdir d; : > e; sha1sum nope d e
#> da39a3ee5e6b4b0d3255bfef95601890afd80709  e
#! sha1sum: nope: No such file or directory
#! sha1sum: d: Is a directory
#? 1

### a check counts each kind of trouble
echo a > a; echo b > b; echo c > c; sha256sum a b c > list; echo junk >> list; echo x > b; rm c
sha256sum -c list; echo $?; sha256sum -c --quiet list; sha256sum -c --status list; echo $?; sha256sum -cw --ignore-missing list
#> a: OK
#> b: FAILED
#> c: FAILED open or read
#> 1
#> b: FAILED
#> c: FAILED open or read
#> 1
#> a: OK
#> b: FAILED
#! sha256sum: c: No such file or directory
#! sha256sum: WARNING: 1 line is improperly formatted
#! sha256sum: WARNING: 1 listed file could not be read
#! sha256sum: WARNING: 1 computed checksum did NOT match
#! sha256sum: c: No such file or directory
#! sha256sum: WARNING: 1 line is improperly formatted
#! sha256sum: WARNING: 1 listed file could not be read
#! sha256sum: WARNING: 1 computed checksum did NOT match
#! sha256sum: c: No such file or directory
#! sha256sum: list: 4: improperly formatted SHA256 checksum line
#! sha256sum: WARNING: 1 line is improperly formatted
#! sha256sum: WARNING: 1 computed checksum did NOT match
#? 1

### a list may have CRLF, comments, capitals, one space or no last newline
echo a > a; sum=$(md5sum < a); sum=${sum%% *}
printf '# x\n\n%s  a\r\n%s *a' $sum ${sum^^} | md5sum -c; echo "$sum a" | md5sum -c -; echo "MD5 (a) = $sum" | md5sum -c
printf '\xef\xbb\xbf%s  a\n' $sum | md5sum -c
#> a: OK
#> a: OK
#> a: OK
#> a: OK
#! md5sum: 'standard input': no properly formatted checksum lines found
#? 1

### strict and ignore-missing can fail a check
echo a > a; { md5sum a; echo x; } > list; md5sum -c --strict list; echo $?; rm a; md5sum -c --ignore-missing list
#> a: OK
#> 1
#! md5sum: WARNING: 1 line is improperly formatted
#! md5sum: WARNING: 1 line is improperly formatted
#! md5sum: list: no file was verified
#? 1

### options that do not go together
md5sum --quiet; md5sum -c --tag; md5sum -cb; md5sum --tag -t; b2sum -l 7; b2sum -l 520; cksum -l 8; cksum -a crc -c
#! md5sum: the --quiet option is meaningful only when verifying checksums
#! Try 'md5sum --help' for more information.
#! md5sum: the --tag option is meaningless when verifying checksums
#! Try 'md5sum --help' for more information.
#! md5sum: the --binary and --text options are meaningless when verifying checksums
#! Try 'md5sum --help' for more information.
#! md5sum: --tag does not support --text mode
#! Try 'md5sum --help' for more information.
#! b2sum: invalid length: ‘7’
#! b2sum: length is not a multiple of 8
#! b2sum: invalid length: ‘520’
#! b2sum: maximum digest length for ‘BLAKE2b’ is 512 bits
#! cksum: --length is only supported with --algorithm=blake2b
#! cksum: --check is not supported with --algorithm={bsd,sysv,crc}
#? 1

### BLAKE2b has any length
echo a > a; b2sum -l 64 a | tee list; b2sum -l 128 --tag a | tee -a list; b2sum -c list
#> baeb391be5387e3b  a
#> BLAKE2b-128 (a) = b93e0fc7bb21633c08bba07c5e71dc00
#> a: OK
#> a: OK

### cksum and sum
seq 30000 > a; cksum a; cksum < a; sum a; sum -s a a; sum < a; cksum -a bsd a; cksum -a sysv < a; cksum < /dev/null
#> 3957459851 168894 a
#> 3957459851 168894
#> 26170   165 a
#> 390 330 a
#> 390 330 a
#> 26170   165
#> 26170   165 a
#> 390 330
#> 4294967295 0

### cksum checks lines of any algorithm
echo a > a; { cksum -a md5 a; cksum -a sha256 a; cksum -a blake2b -l 32 a; } | tee list; cksum -c list; cksum -a sha1 --untagged a
#> MD5 (a) = 60b725f10c9c85c70d97880dfe8191b3
#> SHA256 (a) = 87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7
#> BLAKE2b-32 (a) = f6554b6e
#> a: OK
#> a: OK
#> a: OK
#> 3f786850e387550fdab836ed7e6dc881de23001b  a
