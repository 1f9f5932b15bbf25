### options come first, quoted
getopt -o ab:c:: -l all,file:,color:: -- x -ab "it's" -c -cé --fi=f --file g --color --all -- -a
#>  -a -b 'it'\''s' -c '' -c 'é' --file 'f' --file 'g' --color '' --all -- 'x' '-a'

### mistakes are reported, and the rest is read
getopt -n tool -o ab: -l all,also,file: -- -xa --al --all=1 --nope -b; getopt -q -o a -- -x; getopt -o :a -l file: -- --file
#>  -a --
#>  --
#>  --
#! tool: invalid option -- 'x'
#! tool: option '--al' is ambiguous; possibilities: '--all' '--also'
#! tool: option '--all' doesn't allow an argument
#! tool: unrecognized option '--nope'
#! tool: option requires an argument -- 'b'
#? 1

### the first character sets the order
getopt -o +a -- -a x -a; getopt -o -a -- x -a y -- z; POSIXLY_CORRECT=1 getopt -o a -- x -a
#>  -a -- 'x' '-a'
#>  'x' -a 'y' -- 'z'
#>  -- 'x' '-a'

### the old form does not quote
getopt ab: -a 'x y' -b z; getopt -- ab: -b z
#>  -a -b z -- x y
#>  -b 'z' --

### long options with one dash
getopt -a -o ab -l all,file: -- -all -a -ab -file=x -f y -z
#>  --all -a -a -b --file 'x' --file 'y' --
#! getopt: unrecognized option '-z'
#? 1

### its own mistakes
getopt -T; echo $?; getopt; getopt -l a; getopt -s fish -o a; getopt -z
#> 4
#! getopt: missing optstring argument
#! Try 'getopt --help' for more information.
#! getopt: missing optstring argument
#! Try 'getopt --help' for more information.
#! getopt: unknown shell after -s or --shell argument
#! Try 'getopt --help' for more information.
#! getopt: invalid option -- 'z'
#! Try 'getopt --help' for more information.
#? 2
