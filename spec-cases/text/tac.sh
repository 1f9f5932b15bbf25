### a last line with no newline runs into the one before
printf 'a\nb\nc' | tac
#> cb
#> a

### separators
printf 'a,b,c' | tac -bs,; echo; printf 'a1b22c' | tac -rs '[0-9]'
#> ,c,ba
#>$'c2b2a1'

### a missing file
tac nope
#! tac: failed to open 'nope' for reading: No such file or directory
#? 1
