### styles and formats
printf 'a\n\nb' > f; nl f; nl -ba -nrz -w3 -s': ' -v9 -i2 f; nl -bpb -nln f
#>      1	a
#>$'       \n'
#>      2	b
#> 009: a
#>$'011: \n'
#> 013: b
#>        a
#>$'       \n'
#> 1     	b

### sections start again
printf '%s\n' '\:\:\:' head '\:\:' a b '\:' foot '\:\:' c | nl -ha
#>
#>      1	head
#>
#>      1	a
#>      2	b
#>
#>        foot
#>
#>      1	c

### errors
nl -bx; nl -w0; nl nope
#! nl: invalid body numbering style: ‘x’
#! Try 'nl --help' for more information.
#! nl: invalid line number field width: ‘0’: Numerical result out of range
#! nl: nope: No such file or directory
#? 1
