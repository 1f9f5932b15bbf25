### bundles and arguments
set -- -ab1 -b 2 -c -- -a; while getopts ab:c o; do echo "$o ${OPTARG-none} $OPTIND"; done; echo "$o $OPTIND"
#> a none 1
#> b 1 2
#> b 2 4
#> c none 5
#> ? 6

### errors, aloud and silent
for s in a: :a:; do OPTIND=1; while getopts $s o -x -a; do echo "$o ${OPTARG-none}"; done; done; OPTERR=0 OPTIND=1; getopts a o -x; getopts a
#> ? none
#> ? none
#> ? x
#> : a
#! bash: illegal option -- x
#! bash: option requires an argument -- a
#! getopts: usage: getopts optstring name [arg ...]
#? 2

### assigning OPTIND starts again, even inside a bundle
getopts ab o -ab; OPTIND=1; getopts ab o -ab; echo $o; (getopts ab o -ab; echo $o); getopts ab o -ab; echo $o $OPTIND
f() { local OPTIND; getopts ab o "$@"; echo $o; }; f -ab; f -ab
#> a
#> b
#> b 2
#> a
#> a
