### missing files and folders
mkdir d; rm; rm -f; rm nope d; rm -f nope nope/x; rm -dv d; rm ''
#> removed directory 'd'
#! rm: missing operand
#! Try 'rm --help' for more information.
#! rm: cannot remove 'nope': No such file or directory
#! rm: cannot remove 'd': Is a directory
#! rm: cannot remove '': No such file or directory
#? 1

### a tree, named from the inside out
mkdir -p a/b; touch a/b/f; rm -rv a//
#> removed 'a/b/f'
#> removed directory 'a/b'
#> removed directory 'a/'

### dots and the root are refused
mkdir d; rm -r . d/..; rm -rf /; rm .
#! rm: refusing to remove '.' or '..' directory: skipping '.'
#! rm: refusing to remove '.' or '..' directory: skipping 'd/..'
#! rm: it is dangerous to operate recursively on '/'
#! rm: use --no-preserve-root to override this failsafe
#! rm: cannot remove '.': Is a directory
#? 1

### a symlink is removed, not followed
mkdir d; touch d/f; ln -s d l; rm l/; rm -r l; ls . d
#> .:
#> d
#>
#> d:
#> f
#! rm: cannot remove 'l/': Is a directory

### a failure deep down is reported once
mkdir -p a/b/c a/d; touch a/b/c/f; chmod 500 a/b/c; rm -rf a; find a
#> a
#> a/b
#> a/b/c
#> a/b/c/f
#! rm: cannot remove 'a/b/c/f': Permission denied

### an unreadable folder goes only if it is empty
mkdir a b; touch b/f; chmod 0 a b; rm -rf a b; ls
#> b
#! rm: cannot remove 'b': Permission denied

### asking
mkdir d; touch d/f a b c e; printf 'y\ny\nn\n' | rm -ri d; echo n | rm -I a b c e; echo y | rm -I a b c e; ls
#> d
#!$'rm: descend into directory \'d\'? rm: remove regular empty file \'d/f\'? rm: remove directory \'d\'? rm: remove 4 arguments? rm: remove 4 arguments? '

### a tree deeper than the longest path
(for i in {1..50}; do mkdir $(printf %0100d 0); cd -P 0*; done) 2>/dev/null; rm -r 0* && echo removed; ls
#> removed
