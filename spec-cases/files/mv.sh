### renaming, and moving into a folder
touch a b; mkdir d; mv -v a c; mv -v b c d; mv -vt . d/b; mv -v d/ e; ls . e
#> renamed 'a' -> 'c'
#> renamed 'b' -> 'd/b'
#> renamed 'c' -> 'd/c'
#> renamed 'd/b' -> './b'
#> renamed 'd/' -> 'e'
#> .:
#> b
#> e
#>
#> e:
#> c

### what cannot be moved
mkdir -p d/x e/d/y; touch f; mv nope x; mv d d/x; mv d f; mv -T f d; mv d e; mv f f; mv f no/where; mv f g/; mv . x
#! mv: cannot stat 'nope': No such file or directory
#! mv: cannot move 'd' to a subdirectory of itself, 'd/x/d'
#! mv: cannot overwrite non-directory 'f' with directory 'd'
#! mv: cannot overwrite directory 'd' with non-directory
#! mv: cannot move 'd' to 'e/d': Directory not empty
#! mv: 'f' and 'f' are the same file
#! mv: cannot move 'f' to 'no/where': No such file or directory
#! mv: cannot move 'f' to 'g/': Not a directory
#! mv: cannot move '.' to 'x': Device or resource busy
#? 1

### -n, -u, -i and -b
echo 1 > a; echo 2 > b; mv -n a b; touch -d 2001-01-01 a; mv -u a b; echo n | mv -i a b; cat a b; mv -bv a b; cat b b~
#> 1
#> 2
#> renamed 'a' -> 'b' (backup: 'b~')
#> 1
#> 2
#!$'mv: overwrite \'b\'? '

### a symlink is moved and replaced itself
echo x > f; ln -s f l; mv l f; mv l m; readlink m; echo y > g; mv g m; cat f m
#> f
#> x
#> y
#! mv: 'l' and 'f' are the same file

### two sources with one name
mkdir a b d; echo 1 > a/f; echo 2 > b/f; mv a/f b/f d; cat d/f b/f
#> 1
#> 2
#! mv: will not overwrite just-created 'd/f' with 'b/f'

### from another mount, a source that cannot be removed is still copied
mv /usr/bin/env copy 2>/dev/null; echo $?; ./copy echo runs; ls -A
#> 1
#> runs
#> copy

### a slash after a symlink does not move the folder behind it
mkdir d ro; ln -s d l; chmod 555 ro; mv l/ x; mv ro d; mv ro renamed; mkdir l/; ls
#> d
#> l
#> renamed
#! mv: cannot move 'l/' to 'x': Not a directory
#! mv: cannot move 'ro' to 'd/ro': Permission denied
#! mkdir: cannot create directory ‘l/’: File exists
