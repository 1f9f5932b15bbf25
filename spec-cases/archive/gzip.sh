### a file is replaced, and keeps its mode and time
printf 'é日本😀\r\n\0\377' > a; chmod 640 a; touch -d 2001-02-03 a; gzip a; stat -c '%n %a %y' *
gunzip a; stat -c '%n %a %y' *; od -An -tx1 a
#> a.gz 640 2001-02-03 00:00:00.000000000 +0000
#> a 640 2001-02-03 00:00:00.000000000 +0000
#>  c3 a9 e6 97 a5 e6 9c ac f0 9f 98 80 0d 0a 00 ff

### the header holds the name and the time
echo hello > a; touch -d 2001-02-03 a; gzip -c a | od -An -tx1; gzip -9nc a | od -An -tx1; : | gzip | od -An -tx1
gzip a; mv a.gz b.gz; touch b.gz; gunzip -N b.gz; stat -c '%n %y' *
#>  1f 8b 08 08 00 4a 7b 3a 00 03 61 00 cb 48 cd c9
#>  c9 e7 02 00 20 30 3a 36 06 00 00 00
#>  1f 8b 08 00 00 00 00 00 02 03 cb 48 cd c9 c9 e7
#>  02 00 20 30 3a 36 06 00 00 00
#>  1f 8b 08 00 00 00 00 00 00 03 03 00 00 00 00 00
#>  00 00 00 00
#> a 2001-02-03 00:00:00.000000000 +0000

### members follow one another
{ echo a | gzip; : | gzip; seq 100000 | gzip -1; } | zcat | sed -n '1,2p;$p'
#> a
#> 1
#> 100000

### what follows the data is ignored, with a warning unless it is zeros
{ echo a | gzip; head -c 100 /dev/zero; } | zcat; echo $?; { echo b | gzip; echo junk; } | zcat
#> a
#> 0
#> b
#!
#! gzip: stdin: decompression OK, trailing garbage ignored
#? 2

### a damaged file is an error, and stays
echo hello | gzip > good; head -c -3 good > cut.gz; { head -c -8 good; printf '\0\0\0\0\6\0\0\0'; } > crc.gz
{ head -c 10 good; printf '\7\7\7\7'; } > bad.gz; echo 'Not Found' > text.gz; : > empty.gz
for f in *.gz; do gunzip $f; echo $?; done; ls
#> 1
#> 1
#> 1
#> 1
#> 1
#> bad.gz
#> crc.gz
#> cut.gz
#> empty.gz
#> good
#> text.gz
#!
#! gzip: bad.gz: invalid compressed data--format violated
#!
#! gzip: crc.gz: invalid compressed data--crc error
#!
#! gzip: cut.gz: unexpected end of file
#!
#! gzip: empty.gz: unexpected end of file
#!
#! gzip: text.gz: not in gzip format

### some files are left alone
mkdir d; echo x | tee a b c.gz > e; ln -s a l; ln b h; touch e.gz
for f in d l b c.gz e nope; do gzip $f; echo $?; done; gunzip a nope; ls
#> 2
#> 1
#> 2
#> 0
#> 2
#> 1
#> a
#> b
#> c.gz
#> d
#> e
#> e.gz
#> h
#> l
#! gzip: d is a directory -- ignored
#! gzip: l: Too many levels of symbolic links
#! gzip: b has 1 other link -- file ignored
#! gzip: c.gz already has .gz suffix -- unchanged
#! gzip: e.gz already exists;	not overwritten
#! gzip: nope: No such file or directory
#! gzip: a: unknown suffix -- ignored
#! gzip: nope.gz: No such file or directory

### -f copies what is not compressed
echo plain > a; echo packed | gzip > b.gz; zcat -f a b.gz; zcat b
#> plain
#> packed
#> packed

### folders and suffixes
mkdir -p d/e; touch d/a d/e/b; gzip -r d; touch d/c; find d | sort; gunzip -r d; find d | sort
gzip -S .x d/a; gunzip -S .x d/a.x; gzip < d/a > t.tgz; gunzip t.tgz; ls
#> d
#> d/a.gz
#> d/c
#> d/e
#> d/e/b.gz
#> d
#> d/a
#> d/c
#> d/e
#> d/e/b
#> d
#> t.tar

### sizes are listed
printf 'a%.0s' {1..100} > a; touch -d 2001-02-03 a; gzip -kv a; gzip -l a.gz a.gz; gzip -lv a.gz; gzip -tv a.gz
#>          compressed        uncompressed  ratio uncompressed_name
#>                  26                 100  94.0% a
#>                  26                 100  94.0% a
#>                  52                 200  84.0% (totals)
#> method  crc     date  time           compressed        uncompressed  ratio uncompressed_name
#> defla af707a64 Feb  3 00:00                  26                 100  94.0% a
#! a:	 94.0% -- created a.gz
#! a.gz:	 OK
