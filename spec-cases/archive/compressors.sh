bzip2, xz, zstd and zgrep.

### bzip2 replaces a file, and streams follow one another
printf 'é日本😀\r\n\0\377' > a; bzip2 a; ls; bzip2 -tv a.bz2; cat a.bz2 a.bz2 | bzcat | od -An -tx1; bunzip2 -k a.bz2; ls
seq 100000 | bzip2 -1 | bzip2 -d | md5sum; : | bzip2 | od -An -tx1
#> a.bz2
#>  c3 a9 e6 97 a5 e6 9c ac f0 9f 98 80 0d 0a 00 ff
#> *
#> a
#> a.bz2
#> dea9193b768319cbb4ff1a137ac03113  -
#>  42 5a 68 39 17 72 45 38 50 90 00 00 00 00
#!   a.bz2:   ok

### bzip2 leaves some files alone
mkdir d; echo x > a; bzip2 -k a; bzip2 a d nope a.bz2; echo $?; bunzip2 a; echo $?; bzcat -f a; ls
#> 1
#> 2
#> x
#> a
#> a.bz2
#> d
#! bzip2: Output file a.bz2 already exists.
#! bzip2: Input file d is a directory.
#! bzip2: Can't open input file nope: No such file or directory.
#! bzip2: Input file a.bz2 already has .bz2 suffix.
#! bunzip2: Can't guess original name for a -- using a.out
#! bunzip2: a is not a bzip2 file.

### a cut-off bzip2 file is an error, and stays
seq 1000 | bzip2 | head -c 100 > a.bz2; bunzip2 a.bz2 2>/dev/null; echo $?; ls
#> 2
#> a.bz2

### xz files are expanded
base64 -d > a.xz <<< /Td6WFoAAATm1rRGAgAhARYAAAB0L+Wj4ABQAD9dABiCgo8iTvimVffwmaUlDZBFkVpRtJvKrNwFMuyFUp+xSG3v3OhLuWG64JxTf5jIqVQO/D0q0wbwwHpOQH5gAAAAbXQHLXsHM4gAAVtR1lClZR+2830BAAAAAARZWg==
xzcat a.xz a.xz | wc; xz -t a.xz; head -c 60 a.xz > cut.xz; unxz cut.xz; echo hi > b.xz; xz -d a.xz b.xz; ls; tail -1 a
#>      60      60     162
#> a
#> b.xz
#> cut.xz
#> 30
#! unxz: cut.xz: Unexpected end of input
#! xz: b.xz: File format not recognized

### zstd files are expanded, and kept
base64 -d > a.zst <<< KLUv/QRYbQEAEkUKCrAbxiRJiHBSmHVBeNZsWbJjxYbdasEeNVqU6FChQadSoKdZkqMYrgIACBEw1Q==
zstdcat a.zst | wc; zstd -qd a.zst; zstd -qd -o b < a.zst; cmp a b; head -c 30 a.zst > cut.zst
unzstd cut.zst 2>/dev/null; echo $?; unzstd -qf --rm a.zst; ls
#>      30      30      81
#> 1
#> a
#> b
#> cut.zst

### compressing with xz or zstd is refused
touch a; xz a; zstd -19 a; tar cJf a.txz a; ls
#~ We have decoders only.
#> a
#! xz: compressing with xz is not supported in this sandbox; use gzip or bzip2
#! zstd: compressing with zstd is not supported in this sandbox; use gzip or bzip2
#! tar: compressing with xz is not supported in this sandbox; use -z or -j
#! tar: Error is not recoverable: exiting now

### zgrep searches compressed and plain files
seq 20 | gzip > a.gz; seq 5 > b; zgrep -n 5 a.gz b; zgrep -hc -e 1 a.gz b; zgrep -l 7 a.gz b; zgrep -A 1 19 < a.gz
zegrep '^(7|8)$' a.gz; zfgrep . a.gz; echo $?; seq 100000 | gzip | zgrep -m1 1; echo $?; zgrep 1 nope; echo $?
#> a.gz:5:5
#> a.gz:15:15
#> b:5:5
#> 11
#> 1
#> a.gz
#> 19
#> 20
#> 7
#> 8
#> 1
#> 1
#> 0
#> 2
#! gzip: nope.gz: No such file or directory
