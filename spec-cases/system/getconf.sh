### everyday constants
getconf LONG_BIT; getconf PAGESIZE; getconf NAME_MAX /; getconf PATH; getconf NOPE
#> 64
#> 4096
#> 255
#> /bin:/usr/bin
#! getconf: Unrecognized variable `NOPE'
#? 2
