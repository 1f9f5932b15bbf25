### mktemp
f=$(mktemp); d=$(mktemp -d); stat -c '%a %F' $f $d; echo ${#f} ${f%.*}
for n in $(mktemp aXXX.txt) $(mktemp -p . --suffix=.c bXXXX) $(TMPDIR=. mktemp -ut cXXX); do echo ${#n}; done; ls | wc -l
#> 600 regular empty file
#> 700 directory
#> 19 /tmp/tmp
#> 8
#> 9
#> 6
#> 2

### mktemp's mistakes
mktemp aXX; mktemp a b; mktemp no/aXXX; mktemp -t a/XXX; mktemp -p . /aXXX; mktemp XXX/a; mktemp -q no/XXX
#! mktemp: too few X's in template ‘aXX’
#! mktemp: too many templates
#! Try 'mktemp --help' for more information.
#! mktemp: failed to create file via template ‘no/aXXX’: No such file or directory
#! mktemp: invalid template, ‘a/XXX’, contains directory separator
#! mktemp: invalid template, ‘/aXXX’; with --tmpdir, it may not be absolute
#! mktemp: invalid suffix ‘/a’, contains directory separator
#? 1

### mkfifo
mkfifo a; mkfifo -m 600 b a; stat -c %A a b; echo through > a & cat a; wait
#> prw-r--r--
#> prw-------
#> through
#! mkfifo: cannot create fifo 'a': File exists

### truncate
for s in 10 +1K -4 '<100' '>200' /64 %100 1KB; do truncate -s $s f; stat -c %s f; done; truncate -r f -s +1 g; truncate -cs 1 h; stat -c '%n %s' ?
#> 10
#> 1034
#> 1030
#> 100
#> 200
#> 192
#> 200
#> 1000
#> f 1000
#> g 1001

### truncate's mistakes
mkdir d; truncate f; truncate -s x f; truncate -s 1; truncate -s 1 d; truncate -s /0 f; truncate -r nope f
#! truncate: you must specify either ‘--size’ or ‘--reference’
#! Try 'truncate --help' for more information.
#! truncate: Invalid number: ‘x’
#! truncate: missing file operand
#! Try 'truncate --help' for more information.
#! truncate: cannot open 'd' for writing: Is a directory
#! truncate: division by zero
#! truncate: cannot stat 'nope': No such file or directory
#? 1

### install
echo x > a; install -v a b; install -v -m 640 a b; install -Dv a p/q/r; install -Dt s/t a; install -dvm 700 u/v; install -Cv a p/q/r; stat -c '%n %a' b p/q/r s/t/a u u/v
#> 'a' -> 'b'
#> removed 'b'
#> 'a' -> 'b'
#> install: creating directory 'p'
#> install: creating directory 'p/q'
#> 'a' -> 'p/q/r'
#> install: creating directory 'u'
#> install: creating directory 'u/v'
#> b 640
#> p/q/r 755
#> s/t/a 755
#> u 755
#> u/v 700

### install's mistakes
touch a; mkdir d; install a; install nope x; install d x; install a a; install a no/x; install -m z a b; install -o nobody9 a b
#! install: missing destination file operand after 'a'
#! Try 'install --help' for more information.
#! install: cannot stat 'nope': No such file or directory
#! install: omitting directory 'd'
#! install: 'a' and 'a' are the same file
#! install: cannot create regular file 'no/x': No such file or directory
#! install: invalid mode ‘z’
#! install: invalid user ‘nobody9’
#? 1
