### exported variables, or only those named
export A=1 B=2; C=3; echo '$A ${B}x $C ${A:-d} $' > f; envsubst < f; envsubst '$B' < f; envsubst -v '$A ${B}'
#> 1 2x  ${A:-d} $
#> $A 2x $C ${A:-d} $
#> A
#> B
