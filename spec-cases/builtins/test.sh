### up to four words are read by their count
t() { test "$@"; echo -n "$? "; }; t; t ''; t -n; t ! ''; t ! = !; t '(' '' ')'; t ! a = b; t '(' -z a ')'; t a -a ''; t ! ! a; t a '<' b; echo
#>$'1 1 0 0 0 1 0 1 1 0 0 \n'

### -a binds tighter than -o
[ a -o '' -a '' ]; echo $?; [ \( a -o '' \) -a '' ]; echo $?; [ ! ! -d / -a ! 1 -gt 2 ]; echo $?
#> 0
#> 1
#> 0

### mistakes, in the builtin and the program
for e in '1 -eq' '-q a' 'a b c' 'a -eq 1' 'a b c d' '( a b c d' '( a -a b' 'a -a b -a' 'a = a -a -f' 'a = a -z b' '-t x' \
  'a -a b -o -q x' '-l a -eq 1' 'a < b' '1 -lt 99999999999999999999' '-a -a -a -a'; do
  [ $e ]; echo -n "$? "; env test $e; echo $?
done
[ a; env [ a
#> 2 2
#> 2 2
#> 2 2
#> 2 2
#> 2 2
#> 2 2
#> 2 2
#> 2 2
#> 0 2
#> 2 2
#> 1 2
#> 2 2
#> 2 0
#> 0 2
#> 2 0
#> 1 2
#! bash: line 3: [: 1: unary operator expected
#! test: missing argument after ‘-eq’
#! bash: line 3: [: -q: unary operator expected
#! test: ‘-q’: unary operator expected
#! bash: line 3: [: b: binary operator expected
#! test: ‘b’: binary operator expected
#! bash: line 3: [: a: integer expression expected
#! test: invalid integer ‘a’
#! bash: line 3: [: too many arguments
#! test: extra argument ‘b’
#! bash: line 3: [: `)' expected, found b
#! test: ‘)’ expected, found ‘b’
#! bash: line 3: [: `)' expected, found ]
#! test: ‘)’ expected
#! bash: line 3: [: argument expected
#! test: missing argument after ‘-a’
#! test: missing argument after ‘-f’
#! bash: line 3: [: syntax error: `-z' unexpected
#! test: extra argument ‘-z’
#! test: invalid integer ‘x’
#! bash: line 3: [: too many arguments
#! test: ‘-q’: unary operator expected
#! bash: line 3: [: too many arguments
#! test: ‘<’: binary operator expected
#! bash: line 3: [: 99999999999999999999: integer expression expected
#! test: ‘-a’: unary operator expected
#! bash: line 5: [: missing `]'
#! [: missing ‘]’
#? 2
