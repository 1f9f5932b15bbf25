### ends with its reader
yes | head -2; yes a b | head -1; echo "${PIPESTATUS[@]}"
#> y
#> y
#> a b
#> 141 0
