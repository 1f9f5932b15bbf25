### unified, context and normal diffs apply, and reverse
seq 12 > a; seq 12 | sed '2d; s/11/é/' > b
for o in -u -c --normal; do cp a f; diff $o a b > p; patch f p; cmp f b; patch -R f < p; cmp f a; done
#> patching file f
#> patching file f
#> patching file f
#> patching file f
#> patching file f
#> patching file f

### an offset and fuzz are reported, and leave a backup
seq 20 > f; sed s/10/ten/ f | diff -u -Lf -Lf f - > p
(echo top; seq 20 | sed s/^7/seven/) > f; patch < p; ls; grep -n ten f
#> patching file f
#> Hunk #1 succeeded at 8 with fuzz 1 (offset 1 line).
#> f
#> f.orig
#> p
#> 11:ten

### a hunk that fails goes to a reject file
seq 20 > f; sed 's/^2$/two/; s/18/x/' f | diff -u -La/f -Lb/f f - > p; sed -i s/18/y/ f
patch -p1 --dry-run < p; ls; patch -p1 < p; echo $?; cat f.rej; ls
#> checking file f
#> Hunk #2 FAILED at 15.
#> 1 out of 2 hunks FAILED
#> f
#> p
#> patching file f
#> Hunk #2 FAILED at 15.
#> 1 out of 2 hunks FAILED -- saving rejects to file f.rej
#> 1
#> --- f
#> +++ f
#> @@ -15,6 +15,6 @@
#>  15
#>  16
#>  17
#> -18
#> +x
#>  19
#>  20
#> f
#> f.orig
#> f.rej
#> p

### a patch that was applied already
echo b > f; printf -- '--- f\n+++ f\n@@ -1 +1 @@\n-a\n+b\n' > p
patch < p; patch -N -r - < p; patch -f < p; patch -t < p; cat f
#> patching file f
#>$'Reversed (or previously applied) patch detected!  Assume -R? [n] \n'
#>$'Apply anyway? [n] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored -- saving rejects to file f.rej
#> patching file f
#> Reversed (or previously applied) patch detected!  Skipping patch.
#> 1 out of 1 hunk ignored
#> patching file f
#> Hunk #1 FAILED at 1.
#> 1 out of 1 hunk FAILED -- saving rejects to file f.rej
#> patching file f
#> Reversed (or previously applied) patch detected!  Assuming -R.
#> a

### a file that cannot be found
printf -- 'Hello\n--- a/d/f\n+++ b/d/f\n@@ -1 +1 @@\n-a\n+b\n' > p; patch < p; patch -tp0 < p; patch -s -p5 < p
#> can't find file to patch at input line 4
#> Perhaps you should have used the -p or --strip option?
#> The text leading up to this was:
#> --------------------------
#> |Hello
#> |--- a/d/f
#> |+++ b/d/f
#> --------------------------
#>$'File to patch: \n'
#>$'Skip this patch? [y] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored
#> can't find file to patch at input line 4
#> Perhaps you used the wrong -p or --strip option?
#> The text leading up to this was:
#> --------------------------
#> |Hello
#> |--- a/d/f
#> |+++ b/d/f
#> --------------------------
#> No file to patch.  Skipping patch.
#> 1 out of 1 hunk ignored
#> The text leading up to this was:
#> --------------------------
#> |Hello
#> |--- a/d/f
#> |+++ b/d/f
#> --------------------------
#>$'File to patch: \n'
#>$'Skip this patch? [y] \n'
#> 1 out of 1 hunk ignored
#? 1

### trees made by diff -ruN gain and lose files
mkdir -p a/old b/new; echo 1 > a/old/f; echo 2 > 'b/new/g é'; diff -ruN a b > p
patch -d a -p1 < p; diff -r a b; patch -d a -p1 < p; patch -R -d a -p1 < p; ls -R a
#> patching file 'new/g é'
#> patching file old/f
#> The next patch would create the file 'new/g é',
#>$'which already exists!  Assume -R? [n] \n'
#>$'Apply anyway? [n] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored
#> The next patch would delete the file old/f,
#>$'which does not exist!  Assume -R? [n] \n'
#>$'Apply anyway? [n] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored
#> patching file 'new/g é'
#> patching file old/f
#> a:
#> old
#>
#> a/old:
#> f

### git headers rename, copy, create, delete and set modes
echo 1 > a; echo 2 > b; echo 3 > c; : > e
cat > p <<'END'
diff --git a/a b/d/moved
similarity index 100%
rename from a
rename to d/moved
diff --git a/b b/b
old mode 100644
new mode 100755
--- a/b
+++ b/b
@@ -1 +1 @@
-2
+two
diff --git a/b b/copy
copy from b
copy to copy
diff --git a/c b/c
deleted file mode 100644
index 00750ed..0000000
--- a/c
+++ /dev/null
@@ -1 +0,0 @@
-3
diff --git a/e b/e
deleted file mode 100644
index e69de29..0000000
diff --git a/link b/link
new file mode 120000
--- /dev/null
+++ b/link
@@ -0,0 +1 @@
+b
\ No newline at end of file
diff --git a/empty b/empty
new file mode 100644
index 0000000..e69de29
END
patch -p1 < p; echo $?; ls -RF; cat copy link
#> patching file d/moved (renamed from a)
#> patching file b
#> patching file copy (copied from b)
#> patching file c
#> patching file e
#> patching symbolic link link
#> patching file empty
#> 0
#> .:
#> b*
#> copy
#> d/
#> empty
#> link@
#> p
#>
#> ./d:
#> moved
#> 2
#> two

### two files swap names
echo 1 > a; echo 2 > b
printf 'diff --git a/%s b/%s\nrename from %s\nrename to %s\n' a b a b b a b a | patch -p1; cat a b
#> patching file b (renamed from a)
#> patching file a (renamed from b)
#> 2
#> 1

### a git binary patch is refused
printf 'diff --git a/f b/f\nnew file mode 100644\nindex 0000000..1234567\nGIT binary patch\nliteral 1\nIcmZPo000310RR91\n\n' | patch -p1
#> File f: git binary diffs are not supported.
#? 1

### CRLF in the patch or the file
printf -- '--- f\r\n+++ f\r\n@@ -1 +1 @@\r\n-a\r\n+b\r\n' > p
echo a > f; patch < p; cat f; printf 'a\r\n' > f; patch < p; patch --binary < p; cat f
#> (Stripping trailing CRs from patch; use --binary to disable.)
#> patching file f
#> b
#> (Stripping trailing CRs from patch; use --binary to disable.)
#> patching file f
#> Hunk #1 FAILED at 1 (different line endings).
#> 1 out of 1 hunk FAILED -- saving rejects to file f.rej
#> patching file f
#>$'b\r\n'

### the last newline comes and goes
printf 'a\nb' > x; printf 'a\nc\n' > y; diff -u x y > p; patch x p; cat x; patch -R x p; cat x
#> patching file x
#> a
#> c
#> patching file x
#> a
#>$'b'

### backups and other outputs
printf -- '--- f\n+++ f\n@@ -1 +1 @@\n-a\n+b\n' > p
for o in -b '-b -z .bak' '-b -V numbered' '-b -B old/' '-o out' '-o -'; do echo a > f; patch $o -i p; done; ls -R
#> patching file f
#> patching file f
#> patching file f
#> patching file f
#> patching file out (read from f)
#> b
#> .:
#> f
#> f.bak
#> f.orig
#> f.~1~
#> old
#> out
#> p
#>
#> ./old:
#> f
#! patching file - (read from f)

### a mode is kept, even a read-only one
echo a > f; chmod 555 f; printf -- '--- f\n+++ f\n@@ -1 +1 @@\n-a\n+b\n' > p
patch --read-only=fail < p; patch < p; ls -F
#> File f is read-only; refusing to patch
#> 1 out of 1 hunk ignored -- saving rejects to file f.rej
#> File f is read-only; trying to patch anyway
#> patching file f
#> f*
#> f.rej
#> p

### names may not lead out of the folder
mkdir d; echo a > f; printf -- '--- ../f\n+++ ../f\n@@ -1 +1 @@\n-a\n+b\n' | patch -d d -p0; cat f
#> Ignoring potentially dangerous file name ../f
#> can't find file to patch at input line 3
#> Perhaps you used the wrong -p or --strip option?
#> The text leading up to this was:
#> --------------------------
#> |--- ../f
#> |+++ ../f
#> --------------------------
#>$'File to patch: \n'
#>$'Skip this patch? [y] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored
#> a

### nor may a symlink that the patch itself would make
mkdir d; cd d
printf 'diff --git a/l b/l\nnew file mode 120000\n--- /dev/null\n+++ b/l\n@@ -0,0 +1 @@\n+..\n\\ No newline at end of file\ndiff --git a/l/f b/l/f\nnew file mode 100644\n--- /dev/null\n+++ b/l/f\n@@ -0,0 +1 @@\n+x\n' | patch -p1 > /dev/null 2>&1
ls ..
#> d

### only regular files are patched
echo a > t; ln -s t f; mkdir d; printf -- '--- f\n+++ f\n@@ -1 +1 @@\n-a\n+b\n' > p; patch < p; patch d p; cat t
#> File f is not a regular file -- refusing to patch
#> 1 out of 1 hunk ignored -- saving rejects to file f.rej
#> File d is not a regular file -- refusing to patch
#> 1 out of 1 hunk ignored -- saving rejects to file d.rej
#> a

### a file is not created over another, nor deleted if it differs
printf 'a\nb\n' > f
printf -- '--- /dev/null\n+++ f\n@@ -0,0 +1 @@\n+a\n' | patch
printf -- '--- f\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n' | patch; echo $?; cat f
#> The next patch would create the file f,
#>$'which already exists!  Assume -R? [n] \n'
#>$'Apply anyway? [n] \n'
#> Skipping patch.
#> 1 out of 1 hunk ignored
#> patching file f
#> Not deleting file f as content differs from patch
#> 1
#> b

### an indented patch, and loose blanks
printf 'a  b\nc\n' > f; printf '  --- f\n  +++ f\n  @@ -1,2 +1,2 @@\n   a b\n  -c\n  +d\n' | patch -l; cat f
#> (Patch is indented 2 spaces.)
#> patching file f
#> a  b
#> d

### broken patches change nothing
seq 3 > f; echo hello | patch; patch < /dev/null; echo $?
printf -- '--- f\n+++ f\n@@ -1,2 +1,2 @@\n 1\n-2\noops\n' | patch
printf -- '--- f\n+++ f\n@@ -1,9 +1,9 @@\n 1\n-2\n+x\n' | patch
printf -- '--- f\n+++ f\n@@ -1,2 +1,3 @@\n 1\n-2\n+x\n' | patch
printf -- '--- f\n+++ f\n@@\n 1\n-2\n+x\n' | patch
printf -- '--- f\n+++ f\n@@ -a +b @@\n' | patch; cat f
#> 0
#> patching file f
#> patching file f
#> patching file f
#> patching file f
#> 1
#> 2
#> 3
#! patch: **** Only garbage was found in the patch input.
#! patch: **** malformed patch at line 6: oops
#!
#! patch: **** unexpected end of file in patch
#!$'patch: **** malformed patch at line 6:  \n'
#!
#! patch: **** Only garbage was found in the patch input.
#! patch: **** missing line number at line 3: @@ -a +b @@
#!

### bad command lines
patch -p x; patch -F -1; patch -i no; patch -d no; patch a b c
#! patch: **** strip count x is not a number
#! patch: **** fuzz factor -1 is negative
#! patch: **** Can't open patch file no : No such file or directory
#! patch: **** Can't change to directory no : No such file or directory
#! patch: c: extra operand
#! patch: Try 'patch --help' for more information.
#? 2

### an empty patch still copies to the output
echo a > f; patch -o out f < /dev/null; cat out
#> patching file out (read from f)
#> a

### a hunk is found far away, or known to be nowhere
seq 2000 > f; printf -- '@@ -2,3 +2,3 @@\n 1500\n-1501\n+x\n 1502\n@@ -9,3 +9,3 @@\n 1600\n-no\n+y\n 1602\n' | patch f; grep -n '[xy]' f
#> patching file f
#> Hunk #1 succeeded at 1500 (offset 1498 lines).
#> Hunk #2 FAILED at 9.
#> 1 out of 2 hunks FAILED -- saving rejects to file f.rej
#> 1501:x
