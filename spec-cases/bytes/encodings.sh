### padding and wrapping
for text in '' a ab abc abcd abcde; do printf "$text" | base64; printf "$text" | base32; done
seq 40 | base64; echo hello | base64 -w 4; echo hello | base64 -w0
#> YQ==
#> ME======
#> YWI=
#> MFRA====
#> YWJj
#> MFRGG===
#> YWJjZA==
#> MFRGGZA=
#> YWJjZGU=
#> MFRGGZDF
#> MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIK
#> MjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAKMzEKMzIKMzMKMzQKMzUKMzYKMzcKMzgKMzkKNDAK
#> aGVs
#> bG8K
#>$'aGVsbG8K'

### every encoding goes there and back over many chunks
{ printf '\0\xff\xfe\xfb'; seq 50000; } | head -c 200000 > a
for kind in base64 base64url base32 base32hex base16 base2msbf base2lsbf z85; do
  basenc --$kind a | tee b | cksum; basenc -d --$kind b | cksum
done
#> 1640312429 270177
#> 3875528654 200000
#> 65901670 270177
#> 3875528654 200000
#> 1831345612 324211
#> 3875528654 200000
#> 183972059 324211
#> 3875528654 200000
#> 1413533151 405264
#> 3875528654 200000
#> 2264567755 1621053
#> 3875528654 200000
#> 1860104965 1621053
#> 3875528654 200000
#> 3941911442 253290
#> 3875528654 200000

### joined encodings decode
echo YQ==Yg==YWI= | base64 -d; echo ME======MI====== | base32 -d
#>$'ababab'

### what comes before a fault is printed
for text in YWJj! YQ YWI YWJjZ 'YW Jj' Y=== YQ=x $'YWJj\r'; do echo "$text" | base64 -d; echo " $?"; done
echo MFRGG | base32 -d; echo 616 | basenc -d --base16
#> abc 1
#> a 1
#> ab 1
#> abc 1
#> a 1
#>  1
#> a 1
#> abc 1
#>$'a'
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base64: invalid input
#! base32: invalid input
#! basenc: invalid input
#? 1

### garbage can be ignored
printf 'Y W\r\nJ!j YQ==' | base64 -di
#>$'abca'

### errors
base64 nope; base64 -w x; base64 a b; base64 .; basenc; echo abcd | basenc --z85
#! base64: nope: No such file or directory
#! base64: invalid wrap size: ‘x’
#! base64: extra operand ‘b’
#! Try 'base64 --help' for more information.
#! base64: read error: Is a directory
#! basenc: missing encoding type
#! Try 'basenc --help' for more information.
#! basenc: invalid input (length must be multiple of 4 characters)
#? 1
