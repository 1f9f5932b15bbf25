### the list and its file
history -s echo a; history -s echo b; history -w f; history -r f; history -d 1; history; history 1; history -p '!!' '!-2'; history -d 9; history -c; history
#>     1  echo b
#>     2  echo a
#>     3  echo b
#>     3  echo b
#> echo b
#> echo a
#! bash: line 1: history: 9: history position out of range

### fc
history -s echo a; history -s echo b; fc -l; fc -lnr; fc -s b=c; fc -l zz
#> 1	 echo a
#> 2	 echo b
#> 	 echo b
#> 	 echo a
#> c
#! echo c
#! bash: line 1: fc: no command found
#? 1
