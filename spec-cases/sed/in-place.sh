### each file is its own stream, and keeps its mode
seq 2 > a; seq 3 4 > b; chmod 751 a; sed -i '1s/^/#/;$a end' a b; cat a b; stat -c %a a; ls -A
#> #1
#> 2
#> end
#> #3
#> 4
#> end
#> 751
#> a
#> b

### backups
echo a > f; mkdir old; sed -i.bak s/a/b/ f; sed --in-place='old/*.1' s/b/c/ f; cat f.bak old/f.1 f; sed -ie s/c/d/ f; cat fe
#> a
#> b
#> c
#> c

### a symlink is replaced, unless it is followed
echo a > f; ln -s f l; ln -s f m; sed -i s/a/b/ l; sed -i --follow-symlinks s/a/c/ m; cat f l; stat -c %F l m
#> c
#> b
#> regular file
#> symbolic link

### q cuts the file short and leaves the others
seq 3 | tee a > b; sed -i 2q a b; cat a b
#> 1
#> 2
#> 1
#> 2
#> 3

### standard output is still there
echo a > f; sed -i 's/a/b/w /dev/stdout' f; cat f
#> b
#> b

### what cannot be edited
echo a > f; sed -i s/a/b/ nope f; echo $?; cat f; sed -i p .; echo $?; sed -i p; echo $?; sed -i '' s/b/c/ f; echo $?
#> 2
#> b
#> 4
#> 4
#> 2
#! sed: can't read nope: No such file or directory
#! sed: couldn't edit .: not a regular file
#! sed: no input files
#! sed: can't read s/b/c/: No such file or directory
