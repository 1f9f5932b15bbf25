### at the width, or after a blank
echo 'the quick brown fox' > f; fold -w7 f; fold -sw7 f; printf 'a\tb\tc' | fold -9
#> the qui
#> ck brow
#> n fox
#>$'the \n'
#>$'quick \n'
#>$'brown \n'
#> fox
#> a	b
#>$'\tc'

### a bad width
fold -w0
#! fold: invalid number of columns: ‘0’: Numerical result out of range
#? 1
