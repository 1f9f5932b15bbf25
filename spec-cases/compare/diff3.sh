### three files are listed where they disagree
printf '%s\n' 1 m 3 4 5 s 7 c 9 > m; seq 9 > o; printf '%s\n' 1 2 3 y 5 s 7 é > y; diff3 m o y
#> ====1
#> 1:2c
#>   m
#> 2:2c
#> 3:2c
#>   2
#> ====3
#> 1:4c
#> 2:4c
#>   4
#> 3:4c
#>   y
#> ====2
#> 1:6c
#> 3:6c
#>   s
#> 2:6c
#>   6
#> ====
#> 1:8,9c
#>   c
#>   9
#> 2:8,9c
#>   8
#>   9
#> 3:8c
#>   é

### a merge marks its conflicts
printf '%s\n' 1 m 3 4 5 s 7 c 9 > m; seq 9 > o; printf '%s\n' 1 2 3 y 5 s 7 d 9 > y
diff3 -m m o y; echo $?; diff3 -mE -L ours -L base -L theirs m o y; diff3 -m3 m o y
#> 1
#> m
#> 3
#> y
#> 5
#> <<<<<<< o
#> 6
#> =======
#> s
#> >>>>>>> y
#> 7
#> <<<<<<< m
#> c
#> ||||||| o
#> 8
#> =======
#> d
#> >>>>>>> y
#> 9
#> 1
#> 1
#> m
#> 3
#> y
#> 5
#> s
#> 7
#> <<<<<<< ours
#> c
#> =======
#> d
#> >>>>>>> theirs
#> 9
#> 1
#> m
#> 3
#> y
#> 5
#> s
#> 7
#> c
#> 9

### ed scripts protect leading dots
printf '%s\n' 1 m 3 4 5 > m; seq 5 > o; printf '%s\n' 1 . 3 5 > y; diff3 -A m o y; diff3 -ei m o y; diff3 -x m o y
#> 4d
#> 2a
#> ||||||| o
#> 2
#> =======
#> ..
#> >>>>>>> y
#> .
#> 4,6s/^\.//
#> 1a
#> <<<<<<< m
#> .
#> 4d
#> 2c
#> ..
#> .
#> 2s/^\.//
#> w
#> q
#> 2c
#> ..
#> .
#> 2s/^\.//

### bad command lines
diff3 a b; diff3 -e -A a b c; diff3 a b c d
#! diff3: missing operand after 'b'
#! diff3: Try 'diff3 --help' for more information.
#! diff3: incompatible options
#! diff3: Try 'diff3 --help' for more information.
#! diff3: extra operand 'd'
#! diff3: Try 'diff3 --help' for more information.
#? 2
