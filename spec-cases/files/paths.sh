### basename
basename /a/b.c .c; basename a/b//; basename /; basename ''; basename .c .c; basename -s .c a.c é.c; basename -az a b; basename a b c
#> b
#> b
#> /
#>
#> .c
#> a
#> é
#>$'a\x00b\x00'
#! basename: extra operand ‘c’
#! Try 'basename --help' for more information.
#? 1

### dirname
dirname a/b/ a / //a '' a//b; dirname
#> a
#> .
#> /
#> /
#> .
#> a
#! dirname: missing operand
#! Try 'dirname --help' for more information.
#? 1

### readlink
mkdir d; ln -s d l; ln -s l/x m; readlink l m d; readlink -n l; echo; readlink -f m m/y l/../l; readlink -e m; readlink -m m/y/../z; readlink -v d
#> d
#> l/x
#> d
#> /home/user/d/x
#> /home/user/d
#> /home/user/d/x/z
#! readlink: d: Invalid argument
#? 1

### realpath
mkdir -p a/b; touch f; ln -s a/b l; ln -s loop loop; realpath l/.. l/new l/no/x f/ loop ''; realpath -L l/..; realpath -s l; realpath -e l/new; realpath -m loop/x
#> /home/user/a
#> /home/user/a/b/new
#> /home/user
#> /home/user/l
#> /home/user/loop/x
#! realpath: l/no/x: No such file or directory
#! realpath: f/: Not a directory
#! realpath: loop: Too many levels of symbolic links
#! realpath: '': No such file or directory
#! realpath: l/new: No such file or directory

### relative paths
mkdir -p a/b c; realpath --relative-to=c a/b . c; realpath --relative-base=a a/b c; realpath -m --relative-to=x/y --relative-base=x x/z /tmp
#> ../a/b
#> ..
#> .
#> b
#> /home/user/c
#> ../z
#> /tmp

### link and unlink
touch a; mkdir d; link a b; link a b; link a; unlink a; unlink a; unlink d; unlink b c; ls
#> b
#> d
#! link: cannot create link 'b' to 'a': File exists
#! link: missing operand after ‘a’
#! Try 'link --help' for more information.
#! unlink: cannot unlink 'a': No such file or directory
#! unlink: cannot unlink 'd': Is a directory
#! unlink: extra operand ‘c’
#! Try 'unlink --help' for more information.
