### the normal format adds, changes and deletes
printf '%s\n' a b c d e > x; printf '%s\n' a B c e f > y; diff x y
#> 2c2
#> < b
#> ---
#> > B
#> 4d3
#> < d
#> 5a5
#> > f
#? 1

### unified and context headers carry the file times
seq 9 > x; seq 9 | sed s/5/five/ > y; touch -d '2020-01-02 03:04:05' x y
diff -u x y; diff -C1 x y; LC_ALL=C diff -c x y | head -2; TZ=EST5 diff -U0 x y
#> --- x	2020-01-02 03:04:05.000000000 +0000
#> +++ y	2020-01-02 03:04:05.000000000 +0000
#> @@ -2,7 +2,7 @@
#>  2
#>  3
#>  4
#> -5
#> +five
#>  6
#>  7
#>  8
#> *** x	2020-01-02 03:04:05.000000000 +0000
#> --- y	2020-01-02 03:04:05.000000000 +0000
#> ***************
#> *** 4,6 ****
#>   4
#> ! 5
#>   6
#> --- 4,6 ----
#>   4
#> ! five
#>   6
#> *** x	Thu Jan  2 03:04:05 2020
#> --- y	Thu Jan  2 03:04:05 2020
#> --- x	2020-01-01 22:04:05.000000000 -0500
#> +++ y	2020-01-01 22:04:05.000000000 -0500
#> @@ -5 +5 @@
#> -5
#> +five
#? 1

### a missing last newline is a difference, except where white space is ignored
printf 'a\nb' > x; printf 'a\nb\n' > y
diff x y; diff -u -Lx -Ly x y; diff -y -W20 x y; diff -b x y; echo $?; diff -e x y; echo $?
#> 2c2
#> < b
#> \ No newline at end of file
#> ---
#> > b
#> --- x
#> +++ y
#> @@ -1,2 +1,2 @@
#>  a
#> -b
#> \ No newline at end of file
#> +b
#> a	a
#> b     \	b
#> 0
#> 2
#! diff: x: No newline at end of file
#!

### CRLF, a BOM and accents
printf '\xef\xbb\xbfé\r\nb\r\n' > x; printf 'é\nb\n' > y
diff x y; diff --strip-trailing-cr x y
#> 1,2c1,2
#>$'< \xef\xbb\xbfé\r\n'
#>$'< b\r\n'
#> ---
#> > é
#> > b
#> 1c1
#>$'< \xef\xbb\xbfé\n'
#> ---
#> > é
#? 1

### a change slides to the lowest place that it can take
diff <(printf '%s\n' '{' a '}' '' '{' c '}') <(printf '%s\n' '{' a '}' '' '{' b '}' '' '{' c '}')
#> 5a6,9
#> > b
#> > }
#>$'> \n'
#> > {
#? 1

### white space, case, blank lines and matching lines can be ignored
printf 'a  b\nC\n\n# one\n' > x; printf 'a b \nc\n# two\n' > y
for o in -b -w -i -Z -bi '-biB -I^#'; do echo "$o"; diff $o x y; done
#> -b
#> 2,4c2,3
#> < C
#>$'< \n'
#> < # one
#> ---
#> > c
#> > # two
#> -w
#> 2,4c2,3
#> < C
#>$'< \n'
#> < # one
#> ---
#> > c
#> > # two
#> -i
#> 1c1
#> < a  b
#> ---
#>$'> a b \n'
#> 3,4c3
#>$'< \n'
#> < # one
#> ---
#> > # two
#> -Z
#> 1,4c1,3
#> < a  b
#> < C
#>$'< \n'
#> < # one
#> ---
#>$'> a b \n'
#> > c
#> > # two
#> -bi
#> 3,4c3
#>$'< \n'
#> < # one
#> ---
#> > # two
#> -biB -I^#

### side by side
printf 'same\nold\t1\n日本語日本語日本語\nend\ngone\n' > x; printf 'same\nnew\n日本語\nmore\nend\n' > y
diff -y -W30 x y; diff -yt -W30 --suppress-common-lines x y; diff -y --left-column x x
#> same		same
#> old	1     |	new
#> 日本語日本語  |	日本語
#> 	      >	more
#> end		end
#> gone	      <
#> old     1     |  new
#> 日本語日本語  |  日本語
#>               >  more
#> gone          <
#> same							      (
#> old	1						      (
#> 日本語日本語日本語					      (
#> end							      (
#> gone							      (

### ed and RCS scripts
printf '%s\n' a b c > x; printf '%s\n' . a c d > y; diff -e x y; diff -n x y; diff -f x y
#> 3a
#> d
#> .
#> 2d
#> 0a
#> ..
#> .
#> s/.//
#> a0 1
#> .
#> d2 1
#> a3 1
#> d
#> a0
#> .
#> .
#> d2
#> a3
#> d
#> .
#? 1

### line and group formats
printf '%s\n' a b c > x; printf '%s\n' a B c d > y
diff --unchanged-line-format= --old-line-format='-%3dn %L' --new-line-format='+%L' x y
diff --changed-group-format='%dn line%(n=1?:s) at %df: %>' --unchanged-group-format= x y
diff -DNEW x y
#> -  2 b
#> +B
#> +d
#> 1 line at 2: B
#> 0 lines at 4: d
#> a
#> #ifndef NEW
#> b
#> #else /* NEW */
#> B
#> #endif /* NEW */
#> c
#> #ifdef NEW
#> d
#> #endif /* NEW */
#? 1

### hunks name their function, and can be coloured
printf 'int main()\n{\n 1\n 2\n 3\n}\n' > x; sed s/3/4/ x > y
diff -pU1 -Lx -Ly --color=always x y
#>$'\e[1m--- x\e[0m\n'
#>$'\e[1m+++ y\e[0m\n'
#>$'\e[36m@@ -4,3 +4,3 @@\e[0m int main()\n'
#>   2
#>$'\e[31m- 3\e[0m\n'
#>$'\e[32m+ 4\e[0m\n'
#>  }
#? 1

### folders
mkdir -p a/sub a/only b/sub b/kind; echo 1 > a/sub/f; echo 2 > b/sub/f; echo s | tee a/same > b/same
echo n > 'b/new é'; : > a/kind; echo 1 > a/x.o; echo 2 > b/x.o; touch -d @86400 */* */sub/f
diff a b; diff -rqs a/ b/; diff -ruN -x '*.o' a b -x kind; diff -r -S sub a b
#> File a/kind is a regular empty file while file b/kind is a directory
#> Only in b: new é
#> Only in a: only
#> Common subdirectories: a/sub and b/sub
#> diff a/x.o b/x.o
#> 1c1
#> < 1
#> ---
#> > 2
#> File a/kind is a regular empty file while file b/kind is a directory
#> Only in b/: new é
#> Only in a/: only
#> Files a/same and b/same are identical
#> Files a/sub/f and b/sub/f differ
#> Files a/x.o and b/x.o differ
#> diff -ruN -x '*.o' -x kind "a/new \303\251" "b/new \303\251"
#> --- "a/new \303\251"	1970-01-01 00:00:00.000000000 +0000
#> +++ "b/new \303\251"	1970-01-02 00:00:00.000000000 +0000
#> @@ -0,0 +1 @@
#> +n
#> diff -ruN -x '*.o' -x kind a/sub/f b/sub/f
#> --- a/sub/f	1970-01-02 00:00:00.000000000 +0000
#> +++ b/sub/f	1970-01-02 00:00:00.000000000 +0000
#> @@ -1 +1 @@
#> -1
#> +2
#> diff -r -S sub a/sub/f b/sub/f
#> 1c1
#> < 1
#> ---
#> > 2
#> diff -r -S sub a/x.o b/x.o
#> 1c1
#> < 1
#> ---
#> > 2
#? 1

### a file is compared with its namesake in a folder
mkdir d; echo 1 > f; echo 2 > d/f; diff f d; diff d f; diff - d; diff --from-file=f d/f f
#> 1c1
#> < 1
#> ---
#> > 2
#> 1c1
#> < 2
#> ---
#> > 1
#> 1c1
#> < 1
#> ---
#> > 2
#! diff: cannot compare '-' to a directory
#? 1

### symlinks are followed unless asked otherwise
mkdir a b; echo 1 > f; ln -s ../f a/l; ln -s .././f b/l; ln -s . a/loop; ln -s . b/loop; ln -s no a/bad; echo > b/bad
diff -r a b; echo $?; diff -r --no-dereference a b
#> 2
#> File a/bad is a symbolic link while file b/bad is a regular file
#> Symbolic links a/l and b/l differ
#! diff: a/bad: No such file or directory
#! diff: a/loop: recursive directory loop
#? 1

### binary files
printf 'a\0b\n' > x; printf 'a\0c\n' > y; diff x y; diff -q x y; diff -a x y; diff -s x x
#> Binary files x and y differ
#> Files x and y differ
#> 1c1
#>$'< a\x00b\n'
#> ---
#>$'> a\x00c\n'
#> Files x and x are identical

### standard input, and missing files
echo a > x; echo b | diff x -; diff -N x no; diff -N no nor; diff x no; echo $?; chmod 0 x; diff x /dev/null
#> 1c1
#> < a
#> ---
#> > b
#> 1d0
#> < a
#> 2
#! diff: no: No such file or directory
#! diff: nor: No such file or directory
#! diff: no: No such file or directory
#! diff: x: Permission denied
#? 2

### bad command lines
diff; diff x; diff x y z; diff -u -c x y; diff -U z x y; diff -W0 x y; diff --oops; diff -La -Lb -Lc x y; diff --color=x x y
#! diff: missing operand after 'diff'
#! diff: Try 'diff --help' for more information.
#! diff: missing operand after 'x'
#! diff: Try 'diff --help' for more information.
#! diff: extra operand 'z'
#! diff: Try 'diff --help' for more information.
#! diff: conflicting output style options
#! diff: Try 'diff --help' for more information.
#! diff: invalid context length 'z'
#! diff: Try 'diff --help' for more information.
#! diff: invalid width '0'
#! diff: Try 'diff --help' for more information.
#! diff: unrecognized option '--oops'
#! diff: Try 'diff --help' for more information.
#! diff: too many file label options
#! diff: invalid color 'x'
#! diff: Try 'diff --help' for more information.
#? 2

### a huge context is no trouble
diff -U 99999999999999999999 -La -Lb <(echo a; echo b) <(echo a; echo c)
#> --- a
#> +++ b
#> @@ -1,2 +1,2 @@
#>  a
#> -b
#> +c
#? 1
