### less and more print their files
echo a > a; less -R a nope; echo b | more; more a
#> a
#> nope: No such file or directory
#> b
#> ::::::::::::::
#> a
#> ::::::::::::::
#> a
