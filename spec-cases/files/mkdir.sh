### parents, modes and announcements
mkdir -pv a/b//c/; mkdir -p a/b; mkdir -pm 700 x/y; mkdir -m +t,go-w s; stat -c '%n %a' x x/y s
#> mkdir: created directory 'a'
#> mkdir: created directory 'a/b'
#> mkdir: created directory 'a/b//c/'
#> x 755
#> x/y 700
#> s 1755

### failures do not stop the rest
touch f; mkdir f no/x ok; mkdir -p f f/x ''; mkdir -m z q; ls
#> f
#> ok
#! mkdir: cannot create directory ‘f’: File exists
#! mkdir: cannot create directory ‘no/x’: No such file or directory
#! mkdir: cannot create directory ‘f’: File exists
#! mkdir: cannot create directory ‘f’: Not a directory
#! mkdir: cannot create directory ‘’: No such file or directory
#! mkdir: invalid mode ‘z’

### parents can be entered whatever the umask
umask 777; mkdir -p a/b; stat -c %a a a/b
#> 300
#> 0

### rmdir
mkdir -p a/b/c d; touch d/f; ln -s d l; rmdir -pv a/b/c; rmdir d d/f nope l l/ .; rmdir --ignore-fail-on-non-empty d
#> rmdir: removing directory, 'a/b/c'
#> rmdir: removing directory, 'a/b'
#> rmdir: removing directory, 'a'
#! rmdir: failed to remove 'd': Directory not empty
#! rmdir: failed to remove 'd/f': Not a directory
#! rmdir: failed to remove 'nope': No such file or directory
#! rmdir: failed to remove 'l': Not a directory
#! rmdir: failed to remove 'l/': Symbolic link not followed
#! rmdir: failed to remove '.': Invalid argument
