### a copy has the bytes, and the mode less the umask
printf '\xef\xbb\xbfé\r\n\0\377' > a; chmod 777 a; cp a b; od -An -tx1 b; stat -c %a b; chmod 600 b; cp a b; stat -c %a b
#>  ef bb bf c3 a9 0d 0a 00 ff
#> 755
#> 600

### operands that make no sense
touch a b; mkdir d; cp; cp a; cp a b c; cp a b b; cp -t a b; cp -T a b c; cp d e; cp nope x; cp a a; cp a x/; cp -T a d; cp -r d a
#! cp: missing file operand
#! Try 'cp --help' for more information.
#! cp: missing destination file operand after 'a'
#! Try 'cp --help' for more information.
#! cp: target 'c': No such file or directory
#! cp: target 'b': Not a directory
#! cp: target directory 'a': Not a directory
#! cp: extra operand 'c'
#! Try 'cp --help' for more information.
#! cp: -r not specified; omitting directory 'd'
#! cp: cannot stat 'nope': No such file or directory
#! cp: 'a' and 'a' are the same file
#! cp: cannot create regular file 'x/': Not a directory
#! cp: cannot overwrite directory 'd' with non-directory
#! cp: cannot overwrite non-directory 'a' with directory 'd'
#? 1

### a tree goes into a folder that exists, and becomes one that does not
mkdir -p s/sub; touch s/sub/f; cp -rv s t; cp -rv s t; mkdir u; cp -rv s/. u; cp -rvT s u
#> 's' -> 't'
#> 's/sub' -> 't/sub'
#> 's/sub/f' -> 't/sub/f'
#> 's' -> 't/s'
#> 's/sub' -> 't/s/sub'
#> 's/sub/f' -> 't/s/sub/f'
#> 's/./sub' -> 'u/./sub'
#> 's/./sub/f' -> 'u/./sub/f'
#> 's/sub/f' -> 'u/sub/f'

### a folder cannot be copied into itself
mkdir d; cp -r d d/e
#! cp: cannot copy a directory, 'd', into itself, 'd/e'
#? 1

### symlinks are followed unless copying a tree
echo x > f; ln -s f l; cp l a; cp -r l b; cp -P l c; cp -rL l d; cp -rH l e; stat -c '%n %F' [a-e]
#> a regular file
#> b symbolic link
#> c symbolic link
#> d regular file
#> e regular file

### a dangling symlink is neither read nor written through
ln -s nope l; touch f; cp l x; cp f l; cp --remove-destination -v f l; stat -c %F l
#> removed 'l'
#> 'f' -> 'l'
#> regular empty file
#! cp: cannot stat 'l': No such file or directory
#! cp: not writing through dangling symlink 'l'

### -a keeps modes, times and hard links
mkdir s; echo x > s/a; ln s/a s/b; ln -s a s/l; chmod 500 s; chmod 666 s/a; touch -h -d 2001-01-01 s/* s
cp -a s t; stat -c '%n %a %Y' t t/*; stat -c %h t/a
#> t 500 978307200
#> t/a 666 978307200
#> t/b 666 978307200
#> t/l 777 978307200
#> 2

### -n, -u and -i
echo new > a; echo old > b; cp -n a b; cat b; touch -d 2001-01-01 a; cp -u a b; cat b; echo n | cp -i a b; cat b; echo y | cp -i a b; cat b
#> old
#> old
#> old
#> new
#!$'cp: overwrite \'b\'? cp: overwrite \'b\'? '

### -f replaces what cannot be opened
echo new > a; echo old > b; chmod 444 b; cp a b; cp -fv a b; cat b
#> 'a' -> 'b'
#> removed 'b'
#> new
#! cp: cannot create regular file 'b': Permission denied

### backups
touch a b; cp -bv a b; cp -v --backup=t a b; cp -bv a b; cp -v -S .bak --backup=simple a b; cp -fb a a; ls; cp --backup=x a b
#> 'a' -> 'b' (backup: 'b~')
#> 'a' -> 'b' (backup: 'b.~1~')
#> 'a' -> 'b' (backup: 'b.~2~')
#> 'a' -> 'b' (backup: 'b.bak')
#> a
#> a~
#> b
#> b.bak
#> b.~1~
#> b.~2~
#> b~
#! cp: invalid argument ‘x’ for ‘backup type’
#! Valid arguments are:
#!   - ‘none’, ‘off’
#!   - ‘simple’, ‘never’
#!   - ‘existing’, ‘nil’
#!   - ‘numbered’, ‘t’
#! Try 'cp --help' for more information.
#? 1

### two sources with one name
mkdir a b d; echo 1 > a/f; echo 2 > b/f; cp a/f b/f d; cat d/f; cp a/f a/f d
#> 1
#! cp: will not overwrite just-created 'd/f' with 'b/f'
#! cp: warning: source file 'a/f' specified more than once

### --parents
mkdir -p a/b d; touch a/b/f; cp -v --parents a/b/f d; cp --parents a/b/f x
#> a -> d/a
#> a/b -> d/a/b
#> 'a/b/f' -> 'd/a/b/f'
#! cp: with --parents, the destination must be a directory
#! Try 'cp --help' for more information.
#? 1

### links instead of copies
touch a; mkdir d; cp -l a b; stat -c %h a; cp -s a c; readlink c; cp -s a d; cp -l a c; cp -sf b c; readlink c
#> 2
#> a
#> b
#! cp: d/a: can make relative symbolic links only in current directory
#! cp: cannot create hard link 'c' to 'a': File exists

### the same file by another name
echo x > a; ln a h; ln -s a l; cp a h; cp a l; cp l a; cp -P l a; cat a
#> x
#! cp: 'a' and 'h' are the same file
#! cp: 'a' and 'l' are the same file
#! cp: 'l' and 'a' are the same file
#! cp: 'l' and 'a' are the same file

### pipes and devices are read
echo piped | cp /dev/stdin a; cp a /dev/stdout; cp /dev/null a; wc -c a; cp <(echo sub) b; cat b
#> piped
#> 0 a
#> sub

### holes stay holes
truncate -s 100M a; cp a b; stat -c '%s %b' b
#> 104857600 0

### what cannot be read is reported, and the rest is copied
mkdir s; touch s/a s/b; chmod 0 s/a; cp -r s t; ls t
#> b
#! cp: cannot open 's/a' for reading: Permission denied
