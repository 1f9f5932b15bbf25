The command line, getline, redirections and commands.

### assignments among the operands are made as they are reached
echo x > f; awk -v 'a=1\t2' 'BEGIN { print a, b } { print b } END { print b }' b=1 f b=2 f b=3
#>$'1\t2 \n'
#> 1
#> 2
#> 3

### ARGV may be changed
echo a > a; echo b > b; awk 'BEGIN { print ARGC, ARGV[0]; ARGV[1] = ""; ARGV[ARGC++] = "b" } 1' nope a
#> 3 awk
#> a
#> b

### a missing file is fatal, and a folder is skipped
echo a > a; mkdir d; awk 1 a d a; awk 1 nope a
#> a
#> a
#! awk: cmd. line:1: warning: command line argument `d' is a directory: skipped
#! awk: fatal: cannot open file `nope' for reading: No such file or directory
#? 2

### programs come from files, libraries and -e
echo 'function inc(x) { return x + 1 }' > lib.awk
printf '@include "lib"\nBEGIN { print inc(1) }\n' > main.awk
awk -f main.awk; gawk -i lib -e 'BEGIN { print inc(2) }' -e 'BEGIN { print 4 }'; awk -f nope
#> 2
#> 3
#> 4
#! awk: fatal: cannot open source file `nope' for reading: No such file or directory
#? 2

### namespaces
awk '@namespace "m"; function f() { return ++n } @namespace "awk"; BEGIN { n = 5; print m::f(), m::n, n }'
#> 1 1 5

### each form of getline sets its own variables
seq 3 > f; printf 'a\nb c\nd\n' | awk 'NR == 1 { getline; print NR, NF; getline x; print NR, x, $0; getline < "f"; print NR, $0; getline y < "f"; print y; "echo p q" | getline; print NR, NF; "echo 10" | getline z; print (z > 9); print getline, (getline < "nope"), ERRNO }'
#> 2 2
#> 3 d b c
#> 3 1
#> 2
#> 3 2
#> 1
#> 0 -1 No such file or directory

### a file is truncated once, and again after close
awk 'BEGIN { print 1 > "f"; print 2 > "f"; close("f"); print 3 >> "f"; close("f"); while ((getline l < "f") > 0) print l; close("f"); print 4 > "f"; print close("g") }'; cat f
#> 1
#> 2
#> 3
#> -1
#> 4

### any number of files may be written
seq 3000 | awk '{ print > ("f" $1 % 1500) }'; cat f7; ls | wc -l
#> 7
#> 1507
#> 1500

### pipes are closed at the end, before the last output
printf 'b\na\n' | awk 'BEGIN { print "head" } { print | "sort" } END { print "tail" }'
printf 'b\na\n' | awk '{ print | "sort" } END { close("sort"); print "tail" }'
#> head
#> a
#> b
#> tail
#> a
#> b
#> tail

### close and system give the status
awk 'BEGIN { print "x" | "cat; exit 3"; print close("cat; exit 3"); printf "a"; print system("echo b; exit 2"); ENVIRON["V"] = "v"; system("echo $V"); "exec yes" | getline; print close("exec yes") }'
#> x
#> 3
#> ab
#> 2
#> v
#> 269

### a coprocess
awk 'BEGIN { c = "sort -r"; print "a" |& c; print "b" |& c; close(c, "to"); while ((c |& getline l) > 0) print l; close(c); print "z" |& "cat"; "cat" |& getline; print }'
#> b
#> a
#> z

### the standard streams have names
echo in | awk 'BEGIN { print "e" > "/dev/stderr"; print "a"; print "b" > "/dev/stdout"; getline l < "-"; print l; print "f" | "cat 1>&2" }'
#> a
#> b
#> in
#! e
#! f

### it streams
yes | awk '{ print NR }' | head -2; yes | awk 'NR == 3 { print; exit }'
#> 1
#> 2
#> y

### editing in place
seq 2 > a; seq 3 > b; chmod 640 a
awk -i inplace -v inplace::suffix=.old 'BEGIN { print "begin" } { print $1 * 2 } ENDFILE { print "last" } END { print NR }' a b
cat a b a.old; ls -l a | cut -c1-10
#> begin
#> 5
#> 2
#> 4
#> last
#> 2
#> 4
#> 6
#> last
#> 1
#> 2
#> -rw-r-----

### a fatal error leaves the file as it was
printf '1\n0\n' > a; awk -i inplace '{ print 1 / $1 }' a 2> /dev/null; cat a
#> 1
#> 0

### a script gets the options that awk does not know
printf '#!/usr/bin/awk -f\nBEGIN { print ARGV[1], ARGV[2], x }\n' > s; chmod +x s; ./s -q z; ./s --name=n; ./s -v x=1 a
#>$'-q z \n'
#>$'--name=n  \n'
#> a  1

### a file that ends inside a rule
printf 'BEGIN {\n  print 1\n' > p; awk -f p; awk -v in=1 1 p
#! awk: p:2: (END OF FILE)
#! awk: p:2: ^ source files / command-line arguments must contain complete functions or rules
#! awk: fatal: cannot use gawk builtin `in' as variable name
#? 2
