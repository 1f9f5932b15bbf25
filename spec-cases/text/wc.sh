### columns are as wide as the files' total size
seq 100 > a; echo 'x y' > b; wc a b; wc -l a; wc -l < a; cat b | wc; wc -lw b
#> 100 100 292 a
#>   1   2   4 b
#> 101 102 296 total
#> 100 a
#> 100
#>       1       2       4
#> 1 2 b

### characters, words and width beyond ASCII
printf 'é 日本\t😀\xc2\xa0x \xff\r\n' > f; wc -cmwL f; LC_ALL=C wc -mw f
#>  4 11 21 13 f
#>  1 21 f

### a character that straddles two chunks
{ printf a; yes é | head -50000 | tr -d '\n'; } > f; wc -m f
#> 50001 f

### a folder is counted as empty, and a missing file is not
mkdir d; wc d nope
#>       0       0       0 d
#>       0       0       0 total
#! wc: d: Is a directory
#! wc: nope: No such file or directory
#? 1

### names from a list
echo a > a; printf 'a\0a\0' | wc --files0-from=-
#> 1 1 2 a
#> 1 1 2 a
#> 2 2 4 total
