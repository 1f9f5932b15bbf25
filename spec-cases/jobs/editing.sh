Jobs that edit and report on files.

### a patch made from a pipe does not ask to delete the file
echo a > f; diff -u f <(echo b) > p
patch f p; patch -R f p; cat f
#> patching file f
#> patching file f
#> a

### a table lines up whatever its colours
printf '\e[1;32mok\e[0m build\nfailed test\n' | column -t
#>$'\e[1;32mok\e[0m      build\n'
#> failed  test

### csplit complains before it prints the sizes
seq 5 > f; csplit -k f /2/ '{3}' 2>&1; ls
#> csplit: ‘/2/’: match not found on repetition 1
#> 2
#> 8
#> f
#> xx00
#> xx01

### rm tells how to remove a file that looks like an option
touch ./-n; rm -n; rm -z; rm ./-n; rm -n
#! rm: invalid option -- 'n'
#! Try 'rm ./-n' to remove the file '-n'.
#! Try 'rm --help' for more information.
#! rm: invalid option -- 'z'
#! Try 'rm --help' for more information.
#! rm: invalid option -- 'n'
#! Try 'rm --help' for more information.
#? 1
