Folders are packed with --sort=name, since Linux lists them in no order.

### an archive has the same bytes as GNU's
mkdir -p d/e; echo hi > d/a; ln d/a d/h; ln -s a d/l; mkfifo d/p; printf '\0\377' > d/é日本😀
long=$(printf 'n%.0s' {1..120}); echo long > d/e/$long; ln -s $long d/e/link
tar --sort=name --mtime=@1234567890 -cf a.tar d; md5sum a.tar; tar tvf a.tar
tar --sort=name --mtime=@-5 --owner=bob:3000000 --group=0 --mode=go-r -b1 -c d/a | md5sum
#> b669836c5b163d51b5981cf65640abb7  a.tar
#> drwxr-xr-x user/user         0 2009-02-13 23:31 d/
#> -rw-r--r-- user/user         3 2009-02-13 23:31 d/a
#> drwxr-xr-x user/user         0 2009-02-13 23:31 d/e/
#> lrwxrwxrwx user/user         0 2009-02-13 23:31 d/e/link -> nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
#> -rw-r--r-- user/user         5 2009-02-13 23:31 d/e/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
#> hrw-r--r-- user/user         0 2009-02-13 23:31 d/h link to d/a
#> lrwxrwxrwx user/user         0 2009-02-13 23:31 d/l -> a
#> prw-r--r-- user/user         0 2009-02-13 23:31 d/p
#> -rw-r--r-- user/user         2 2009-02-13 23:31 d/é日本😀
#> c624483374e7933219eb426e5c429b2a  -

### extracting restores links, modes and times
mkdir -p d/e o; echo hi > d/e/a; ln d/e/a d/h; ln -s e/a d/l; chmod 777 d/e/a; touch -d 2001-02-03 d/e/a d/e; chmod 555 d/e
tar --sort=name -czf a.tgz d; tar xvf a.tgz -C o; stat -c '%n %a %h %y' o/d/e/a; stat -c '%a %y' o/d/e; readlink o/d/l
chmod 755 o/d/e; tar xpf a.tgz -C o; stat -c %a o/d/h
#> d/
#> d/e/
#> d/e/a
#> d/h
#> d/l
#> o/d/e/a 755 2 2001-02-03 00:00:00.000000000 +0000
#> 555 2001-02-03 00:00:00.000000000 +0000
#> e/a
#> 777

### pax and ustar hold long names
p=$(printf 'folder/%.0s' {1..16}); mkdir -p $p; echo x > ${p}f
for format in pax ustar; do tar -H $format -c ${p}f | tar t; done
long=$(printf 'n%.0s' {1..120}); touch $long; tar -H ustar -cf u.tar $long
#> folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/f
#> folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/folder/f
#! tar: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: file name is too long (cannot be split); not dumped
#! tar: Exiting with failure status due to previous errors
#? 2

### old-style letters take their values in order
mkdir d; echo hi > d/a; tar cfCz a.tgz d a; tar xzOf a.tgz a; tar cf
#> hi
#! tar: Old option 'f' requires an argument.
#! Try 'tar --help' or 'tar --usage' for more information.
#? 2

### an exclusion matches any part of a name, and only the names after it
mkdir -p d/{src,node_modules/x,.git}; touch d/src/{a.js,a.log} d/node_modules/x/i
tar --sort=name --exclude='*.log' --exclude node_modules --exclude-vcs -cvf a.tar d
echo src > list; tar tf a.tar -X list
tar cf b.tar d/src/a.log --exclude '*.log'
#> d/
#> d/src/
#> d/src/a.js
#> d/
#! tar: The following options were used after any non-optional arguments in archive create or update mode.  These options are positional and affect only arguments that follow them.  Please, rearrange them properly.
#! tar: --exclude ‘*.log’ has no effect
#! tar: Exiting with failure status due to previous errors
#? 2

### members are chosen by name, by folder or by pattern
mkdir -p d/e; touch d/a.c d/e/b.c d/e/c.h; tar --sort=name -cf a.tar d
tar tf a.tar d/e/; tar tf a.tar --wildcards '*.c'; tar tf a.tar --no-anchored c.h; tar tf a.tar '*.c' nope
#> d/e/
#> d/e/b.c
#> d/e/c.h
#> d/a.c
#> d/e/b.c
#> d/e/c.h
#! tar: Pattern matching characters used in file names
#! tar: Use --wildcards to enable pattern matching, or --no-wildcards to suppress this warning
#! tar: *.c: Not found in archive
#! tar: nope: Not found in archive
#! tar: Exiting with failure status due to previous errors
#? 2

### each -C applies to the names after it
mkdir -p a/b x y; touch a/1 a/b/2; tar cf t.tar -C a 1 -C b 2; tar xf t.tar -C x 1 -C ../y 2; ls x y
tar xf t.tar 1 -C y; echo $?; ls . y; tar xf t.tar -C nope
#> x:
#> 1
#>
#> y:
#> 2
#> 0
#> .:
#> 1
#> a
#> t.tar
#> x
#> y
#>
#> y:
#> 2
#! tar: nope: Cannot open: No such file or directory
#! tar: Error is not recoverable: exiting now
#? 2

### names come from a list
touch a 'b c'; printf 'a\n\nb c' | tar cvf t.tar -T -; printf 'b c\0' | tar -cv --null -T - -f t.tar
printf 'a\r\n' > list; tar cf t.tar -T list; tar cf e.tar -T /dev/null; wc -c < e.tar
#> a
#> b c
#> b c
#> 10240
#! tar: a\r: Cannot stat: No such file or directory
#! tar: Exiting with failure status due to previous errors

### names are stripped and transformed
mkdir -p p/src o; echo x > p/src/a.txt; tar cf t.tar p; tar xvf t.tar -C o --strip-components=2; ls o
tar c --transform 's,^p,app-1.0,;s/\(.\)\.txt$/\U\1\E.md/' p | tar t
tar xf t.tar --one-top-level; find t | sort
#> p/src/a.txt
#> a.txt
#> app-1.0/
#> app-1.0/src/
#> app-1.0/src/A.md
#> t
#> t/p
#> t/p/src
#> t/p/src/a.txt

### leading slashes and dots are removed
mkdir d; echo x > f; tar cvf a.tar "$PWD/f"; (cd d; tar cf ../b.tar ../f); tar tf a.tar; tar tf b.tar
#> /home/user/f
#> home/user/f
#> f
#! tar: Removing leading `/' from member names
#! tar: Removing leading `../' from member names

### a member with .. in its name is refused
mkdir d; echo x > f; cd d; tar cPf ../a.tar ../f; rm ../f; tar xf ../a.tar; echo $?; ls ..
#> 2
#> a.tar
#> d
#! tar: Removing leading `../' from member names
#! tar: ../f: Member name contains '..'
#! tar: Exiting with failure status due to previous errors

### nothing is written through a link that leads out
mkdir -p out a b/l x; ln -s ../out a/l; echo x > b/l/f; tar cf t.tar -C a l -C ../b l/f
tar xf t.tar -C x 2>/dev/null; echo $?; ls out
#> 2

### a link in the way is replaced, not followed
echo new > f; tar cf t.tar f; echo old > kept; ln -sf kept f; tar xf t.tar; cat kept f
#> old
#> new

### existing files can be kept
echo old > f; touch -d 2001-01-01 f; tar cf t.tar f; echo new > f
tar xkf t.tar; tar xf t.tar --skip-old-files; tar xf t.tar --keep-newer-files; cat f
#> new
#! tar: f: Cannot open: File exists
#! tar: Exiting with failure status due to previous errors
#! tar: Current ‘f’ is newer or same age

### members are appended, updated, joined and deleted
echo 1 > a; echo 2 > b; touch -d 2001-01-01 a b; tar rf t.tar a; tar uvf t.tar a b; touch a; tar uvf t.tar a b
tar cf u.tar b; tar Af t.tar u.tar; tar tf t.tar; tar --delete -f t.tar b; tar tf t.tar; wc -c < t.tar
gzip t.tar; tar rf t.tar.gz b
#> b
#> a
#> a
#> b
#> a
#> b
#> a
#> a
#> 10240
#! tar: Cannot update compressed archives
#! tar: Error is not recoverable: exiting now
#? 2

### members are compared with files
echo 1 > a; echo 2 > b; touch -d 2001-01-01 a b c; tar cf t.tar a b c; tar df t.tar; echo $?
echo 3 > a; touch -d 2001-01-01 a; echo 22 > b; rm c; tar df t.tar
#> 0
#> a: Contents differ
#> b: Mod time differs
#> b: Size differs
#! tar: c: Warning: Cannot stat: No such file or directory
#? 1

### the archive leaves itself out, and a missing file is only reported
echo x > a; tar --sort=name -cvf t.tar . nope
#> ./
#> ./a
#! tar: ./t.tar: file is the archive; not dumped
#! tar: nope: Cannot stat: No such file or directory
#! tar: Exiting with failure status due to previous errors
#? 2

### packed files can be removed
mkdir -p d/e; touch d/e/a; tar caf t.tar.bz2 --remove-files d; ls; bzcat t.tar.bz2 | tar t
#> t.tar.bz2
#> d/
#> d/e/
#> d/e/a

### what is not an archive is an error
seq 1000 > n; echo hi > s; tar tf n; tar tf s; tar tzf n; tar tzf nope; tar tf nope; : | tar t
#! tar: This does not look like a tar archive
#! tar: Skipping to next header
#! tar: Exiting with failure status due to previous errors
#! tar: This does not look like a tar archive
#! tar: Exiting with failure status due to previous errors
#!
#! gzip: stdin: not in gzip format
#! tar: Child returned status 1
#! tar: Error is not recoverable: exiting now
#! tar (child): nope: Cannot open: No such file or directory
#! tar (child): Error is not recoverable: exiting now
#! tar: Child returned status 2
#! tar: Error is not recoverable: exiting now
#! tar: nope: Cannot open: No such file or directory
#! tar: Error is not recoverable: exiting now
#! tar: This does not look like a tar archive
#! tar: Exiting with failure status due to previous errors
#? 2

### a cut-off archive is an error
seq 10000 > n; tar cf t.tar n; head -c 2048 t.tar | tar t 2>/dev/null; echo $?
gzip t.tar; head -c -4 t.tar.gz | tar tz
#> n
#> 2
#> n
#!
#! gzip: stdin: unexpected end of file
#! tar: Child returned status 1
#! tar: Error is not recoverable: exiting now
#? 2

### the command line is checked
tar; echo $?; tar cx; tar cf x; tar --nope; echo $?; tar czjf x y
#> 2
#> 64
#! tar: You must specify one of the '-Acdtrux', '--delete' or '--test-label' options
#! Try 'tar --help' or 'tar --usage' for more information.
#! tar: You may not specify more than one '-Acdtrux', '--delete' or  '--test-label' option
#! Try 'tar --help' or 'tar --usage' for more information.
#! tar: Cowardly refusing to create an empty archive
#! Try 'tar --help' or 'tar --usage' for more information.
#! tar: unrecognized option '--nope'
#! Try 'tar --help' or 'tar --usage' for more information.
#! tar: Conflicting compression options
#! Try 'tar --help' or 'tar --usage' for more information.
#? 2
