### entries are added, listed and checked
mkdir d; printf 'a%.0s' {1..100} > d/a; echo hi > é.txt; touch -d '2001-02-03 04:05:07' d/a d é.txt
zip -r z d é.txt; wc -c < z.zip; unzip -l z; unzip -v z.zip; unzip -qql z; unzip -t z d/a; unzip -tq z
#>   adding: d/ (stored 0%)
#>   adding: d/a (deflated 94%)
#>   adding: é.txt (stored 0%)
#> 437
#> Archive:  z.zip
#>   Length      Date    Time    Name
#> ---------  ---------- -----   ----
#>         0  2001-02-03 04:05   d/
#>       100  2001-02-03 04:05   d/a
#>         3  2001-02-03 04:05   é.txt
#> ---------                     -------
#>       103                     3 files
#> Archive:  z.zip
#>  Length   Method    Size  Cmpr    Date    Time   CRC-32   Name
#> --------  ------  ------- ---- ---------- ----- --------  ----
#>        0  Stored        0   0% 2001-02-03 04:05 00000000  d/
#>      100  Defl:N        6  94% 2001-02-03 04:05 af707a64  d/a
#>        3  Stored        3   0% 2001-02-03 04:05 ed6f7a7a  é.txt
#> --------          -------  ---                            -------
#>      103                9  91%                            3 files
#>         0  2001-02-03 04:05   d/
#>       100  2001-02-03 04:05   d/a
#>         3  2001-02-03 04:05   é.txt
#> Archive:  z.zip
#>     testing: d/a                      OK
#> No errors detected in z.zip for the 1 file tested.
#> No errors detected in compressed data of z.zip.

### zipinfo describes entries
mkdir d; printf 'a%.0s' {1..100} > d/a; printf '\0' > b; touch -d '2001-02-03 04:05:06' d/a d b; zip -qr z d b
zipinfo z; unzip -Z1 z; zipinfo -l z 'd/*'; zipinfo -mT z b; zipinfo -t z; zipinfo -h z; zipinfo z nope
#> Archive:  z.zip
#> Zip file size: 425 bytes, number of entries: 3
#> drwxr-xr-x  3.0 unx        0 bx stor 01-Feb-03 04:05 d/
#> -rw-r--r--  3.0 unx      100 tx defN 01-Feb-03 04:05 d/a
#> -rw-r--r--  3.0 unx        1 bx stor 01-Feb-03 04:05 b
#> 3 files, 101 bytes uncompressed, 7 bytes compressed:  93.1%
#> d/
#> d/a
#> b
#> drwxr-xr-x  3.0 unx        0 bx        0 stor 01-Feb-03 04:05 d/
#> -rw-r--r--  3.0 unx      100 tx        6 defN 01-Feb-03 04:05 d/a
#> -rw-r--r--  3.0 unx        1 bx  0% stor 20010203.040506 b
#> 3 files, 101 bytes uncompressed, 7 bytes compressed:  93.1%
#> Archive:  z.zip
#> Zip file size: 425 bytes, number of entries: 3
#! caution: filename not matched:  nope
#? 11

### extracting restores modes, times and links
mkdir d; seq 100 > d/a; chmod 755 d/a; touch -d 2001-02-03 d/a; ln -s a d/l; zip -qy z d d/a d/l
unzip z -d o; stat -c '%a %y' o/d/a; readlink o/d/l; unzip -j z '*a'; unzip -p z d/a | wc -l; unzip -c z d/l
#> Archive:  z.zip
#>    creating: o/d/
#>$'  inflating: o/d/a                   \n'
#>$'    linking: o/d/l                   -> a \n'
#> finishing deferred symbolic links:
#>   o/d/l                  -> a
#> 755 2001-02-03 00:00:00.000000000 +0000
#> a
#> Archive:  z.zip
#>$'  inflating: a                       \n'
#> 100
#> Archive:  z.zip
#>$' extracting: d/l                     \n'
#> a

### unzip asks before it replaces a file
echo old | tee a > b; zip -q z a b; echo new | tee a > b; unzip z; echo $?; unzip -n z; cat a b
printf 'n\ny\n' | unzip -q z; cat a b; unzip -o z -x b; cat a
#> Archive:  z.zip
#> 1
#> Archive:  z.zip
#> new
#> new
#> new
#> old
#> Archive:  z.zip
#>$' extracting: a                       \n'
#> old
#! replace a? [y]es, [n]o, [A]ll, [N]one, [r]ename:  NULL
#! (EOF or read error, treating as "[N]one" ...)
#!$'replace a? [y]es, [n]o, [A]ll, [N]one, [r]ename: replace b? [y]es, [n]o, [A]ll, [N]one, [r]ename: '

### patterns choose what is added
mkdir -p d/.git d/src; touch d/.git/x d/src/{a.js,a.log}; cd d
zip -qr ../x . -x '*.log' '.git/*'; unzip -Z1 ../x | sort; zip -r ../i . -i '*.js'; find . -name '*.log' | zip -j ../l -@
#> src/
#> src/a.js
#>   adding: src/a.js (stored 0%)
#>   adding: a.log (stored 0%)

### an archive is updated
echo 1 > a; echo 2 > b; touch -d 2001-01-01 a b; zip z a; zip z a b; zip -u z; echo $?
touch b c; zip -u z a b c; zip -d z 'b*'; zip -sf z; zip -FS z a b; zip -T z; zip -m z c; ls; zip -d z '*'; unzip z
#>   adding: a (stored 0%)
#> updating: a (stored 0%)
#>   adding: b (stored 0%)
#> 12
#> updating: b (stored 0%)
#>   adding: c (stored 0%)
#> deleting: b
#> Archive contains:
#>   a
#>   c
#> Total 2 entries (2 bytes)
#> deleting: c
#>   adding: b (stored 0%)
#> test of z.zip OK
#>   adding: c (stored 0%)
#> a
#> b
#> z.zip
#> deleting: a
#> deleting: b
#> deleting: c
#> 	zip warning: zip file empty
#> Archive:  z.zip
#! warning [z.zip]:  zipfile is empty
#? 1

### a name cannot lead out of the folder
mkdir d; echo x > f; cd d; zip -q ../z ../f; rm ../f; unzip ../z; echo $?; ls . ..
#> Archive:  ../z.zip
#> warning:  skipped "../" path component(s) in ../f
#>$' extracting: f                       \n'
#> 1
#> .:
#> f
#>
#> ..:
#> d
#> z.zip

### nothing is written through a link that leads out
mkdir -p out a b/l x; ln -s ../out a/l; echo x > b/l/f; (cd a; zip -qy ../z l); (cd b; zip -q ../z l/f)
unzip -q z -d x 2>/dev/null || echo failed; ls out
#> failed

### a wrong CRC is an error
echo hello > a; zip -q z a; LC_ALL=C sed -i s/hello/jello/ z.zip; unzip -t z; echo $?; unzip -tq z; unzip -o z; unzip -p z
#> Archive:  z.zip
#>     testing: a                        bad CRC 7bf2912b  (should be 363a3020)
#> At least one error was detected in z.zip.
#> 2
#> a                       bad CRC 7bf2912b  (should be 363a3020)
#> At least one error was detected in z.zip.
#> Archive:  z.zip
#>  extracting: a                       jello
#!  bad CRC 7bf2912b  (should be 363a3020)
#! a                       bad CRC 7bf2912b  (should be 363a3020)
#? 2

### standard input and output
seq 300000 | zip -q z -; unzip -p z | tail -1; echo hi > a; zip -q - a | cat > y.zip; unzip -p y
#> 300000
#> hi

### a comment is kept
touch a b; echo note | zip -qz z a; zip -q z b; unzip -z z
#> Archive:  z.zip
#> note

### mistakes are reported
echo hi > a; zip z nope; echo $?; zip no/z a; echo $?; unzip nope; echo $?; unzip a; echo $?
zip -q z a; unzip z nope; echo $?; unzip -t z nope; unzip -l z nope
#> 	zip warning: name not matched: nope
#>
#> zip error: Nothing to do! (z.zip)
#> 12
#> zip I/O error: No such file or directory
#> zip error: Could not create output file (no/z.zip)
#> 15
#> 9
#> Archive:  a
#> 9
#> Archive:  z.zip
#> 11
#> Archive:  z.zip
#> caution: filename not matched:  nope
#> At least one error was detected in z.zip.
#> Archive:  z.zip
#>   Length      Date    Time    Name
#> ---------  ---------- -----   ----
#> ---------                     -------
#>         0                     0 files
#! unzip:  cannot find or open nope, nope.zip or nope.ZIP.
#!   End-of-central-directory signature not found.  Either this file is not
#!   a zipfile, or it constitutes one disk of a multi-part archive.  In the
#!   latter case the central directory and zipfile comment will be found on
#!   the last disk(s) of this archive.
#! unzip:  cannot find zipfile directory in one of a or
#!         a.zip, and cannot find a.ZIP, period.
#! caution: filename not matched:  nope
#? 11
