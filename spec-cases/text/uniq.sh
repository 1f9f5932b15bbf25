### counting and choosing
printf 'a\na\nb\nA\na' > f; uniq f; uniq -c f; uniq -di f; uniq -u f; uniq -D f
#> a
#> b
#> A
#> a
#>       2 a
#>       1 b
#>       1 A
#>       1 a
#> a
#> A
#> b
#> A
#> a
#> a
#> a

### comparing part of a line
printf '1 ax\n2 ay\n3 by\n' > f; uniq -f1 -w2 f; uniq -s3 f
#> 1 ax
#> 3 by
#> 1 ax
#> 2 ay

### groups
printf 'a\na\nb\nc\nc\n' > f; uniq --group=both f; uniq --all-repeated=separate f out; cat out
#>
#> a
#> a
#>
#> b
#>
#> c
#> c
#>
#> a
#> a
#>
#> c
#> c

### errors
uniq nope; uniq -f x; uniq -cD
#! uniq: nope: No such file or directory
#! uniq: x: invalid number of fields to skip
#! uniq: printing all duplicated lines and repeat counts is meaningless
#! Try 'uniq --help' for more information.
#? 1
