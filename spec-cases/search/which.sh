### the first executable match, or all of them
mkdir a b; touch a/x b/x b/y; chmod +x ?/x; PATH=a:b:/usr/bin; which x ls; which -a x; which y; echo $?; which a/x cd
#> a/x
#> /usr/bin/ls
#> a/x
#> b/x
#> 1
#> a/x
#? 1
