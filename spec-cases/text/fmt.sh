### lines are balanced, not merely filled
echo 'The quick brown fox jumps over the lazy dog.  It was (they say) a very fine day, and Mr. Smith agreed.' | fmt -w30
#> The quick brown fox jumps
#> over the lazy dog.  It was
#> (they say) a very fine day,
#> and Mr. Smith agreed.

### indents part paragraphs, unless they are a crown
printf '  one\ntwo\nthree\n\nfour   five\n' > f; fmt f; fmt -cu f; fmt -s f
#>   one
#> two three
#>
#> four   five
#>   one two three
#>
#> four five
#>   one
#> two
#> three
#>
#> four   five

### a prefix
printf '# one\n# two\ncode\nmore\n' | fmt -p '#'
#> # one two
#> code
#> more

### errors
fmt -w x; fmt nope
#! fmt: invalid width: ‘x’
#! fmt: cannot open 'nope' for reading: No such file or directory
#? 1
