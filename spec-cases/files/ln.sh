### hard links and symlinks
echo x > a; mkdir d; ln -v a b; ln -sv a c; ln -v a b d; (cd d; ln -sv ../c); stat -c %h a
#> 'b' => 'a'
#> 'c' -> 'a'
#> 'd/a' => 'a'
#> 'd/b' => 'b'
#> './c' -> '../c'
#> 4

### what cannot be linked
touch a; mkdir d; ln; ln nope x; ln d e; ln a a; ln -s x a; ln -f a a; ln -sf a a; ln a no/x; ln -s a no/x; ln -sfT a d; ln -r a b
#! ln: missing file operand
#! Try 'ln --help' for more information.
#! ln: failed to access 'nope': No such file or directory
#! ln: d: hard link not allowed for directory
#! ln: failed to create hard link 'a': File exists
#! ln: failed to create symbolic link 'a': File exists
#! ln: 'a' and 'a' are the same file
#! ln: 'a' and 'a' are the same file
#! ln: failed to create hard link 'no/x' => 'a': No such file or directory
#! ln: failed to create symbolic link 'no/x': No such file or directory
#! ln: d: cannot overwrite directory
#! ln: cannot do --relative without --symbolic
#? 1

### -n replaces a symlink to a folder
mkdir v1 v2; ln -s v1 now; ln -sfn v2 now; readlink now; ln -sf v1 now; ls -A . v2
#> v2
#> .:
#> now
#> v1
#> v2
#>
#> v2:
#> v1

### -r points from the link's folder
mkdir -p a/b c; touch a/b/f; ln -srv a/b/f c/l; ln -srv "$PWD/a" a/b/up
#> 'c/l' -> '../a/b/f'
#> 'a/b/up' -> '..'

### -L, -b and -i
touch a b; ln -s a l; ln l p; ln -L l q; stat -c %F p q; ln -sbv a b; echo n | ln -si x b; readlink b
#> symbolic link
#> regular empty file
#> 'b~' ~ 'b' -> 'a'
#> a
#!$'ln: replace \'b\'? '
