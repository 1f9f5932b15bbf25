### encodings and line ends
printf 'hi\n' > a; printf 'é\r\n' > b; printf '\xef\xbb\xbfhi' > c; printf 'caf\xe9\n' > d; printf '\xff\xfea\0\n\0' > e
printf 'a\r\nb\n' > f; printf '%0400d\n' 0 > g; printf '\e[1mx\n' > h; printf '\0\1\2' > i; : > j; printf x > k
file *; file -bi *
#> a: ASCII text
#> b: Unicode text, UTF-8 text, with CRLF line terminators
#> c: Unicode text, UTF-8 (with BOM) text, with no line terminators
#> d: ISO-8859 text
#> e: Unicode text, UTF-16, little-endian text
#> f: ASCII text, with CRLF, LF line terminators
#> g: ASCII text, with very long lines (400)
#> h: ASCII text, with escape sequences
#> i: data
#> j: empty
#> k: very short file (no magic)
#> text/plain; charset=us-ascii
#> text/plain; charset=utf-8
#> text/plain; charset=utf-8
#> text/plain; charset=iso-8859-1
#> text/plain; charset=utf-16le
#> text/plain; charset=us-ascii
#> text/plain; charset=us-ascii
#> text/plain; charset=us-ascii
#> application/octet-stream; charset=binary
#> inode/x-empty; charset=binary
#> application/octet-stream; charset=binary

### scripts are known by their first line
for i in /bin/sh '/usr/bin/env bash' '/usr/bin/env python3' '/usr/bin/env node' /usr/bin/perl /opt/tool; do
  printf '#!%s\nx\n' "$i" > s; file -b s; file -b --mime-type s
done
printf '#!/bin/bash\r\n' | file -
#> POSIX shell script, ASCII text executable
#> text/x-shellscript
#> Bourne-Again shell script, ASCII text executable
#> text/x-shellscript
#> Python script, ASCII text executable
#> text/x-script.python
#> Node.js script executable, ASCII text
#> application/javascript
#> Perl script text executable
#> text/x-perl
#> a /opt/tool script, ASCII text executable
#> text/plain
#> /dev/stdin: Bourne-Again shell script, ASCII text executable, with CRLF line terminators

### data and source code
echo '{"a": [1]}' > a; printf '{"a":1}\n{"a":2}\n' > b; printf 'a,b\n1,"x,y"\n3,4\n' > c; echo '<!DOCTYPE html>' > d
echo '<?xml version="1.0"?><a/>' > e; echo '#include <stdio.h>' > f; printf 'def f(x):\n  pass\n' > g; diff -u a b > h
file *; file -b --mime-type *
#> a: JSON text data
#> b: New Line Delimited JSON text data
#> c: CSV text
#> d: HTML document, ASCII text
#> e: XML 1.0 document, ASCII text
#> f: C source, ASCII text
#> g: Python script, ASCII text executable
#> h: unified diff output, ASCII text
#> application/json
#> application/x-ndjson
#> text/csv
#> text/html
#> text/xml
#> text/x-c
#> text/x-script.python
#> text/x-diff

### images and archives
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\2\0\0\0\3\x08\x06\0\0\0' > png; printf 'GIF89a\1\0\2\0' > gif; printf '%%PDF-1.4\n' > pdf
printf '\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0\xff\xc0\0\x11\x08\0\2\0\3\3' > jpeg
printf '\x1f\x8b\x08\0\0\0\0\0\0\3\xab\xe0\2\0\x1f\x08\xea\x46\2\0\0\0' > gzip
file *; file -b --mime-type *
#> gif:  GIF image data, version 89a, 1 x 2
#> gzip: gzip compressed data, from Unix, original size modulo 2^32 2
#> jpeg: JPEG image data, JFIF standard 1.01, aspect ratio, density 1x1, segment length 16, baseline, precision 8, 3x2, components 3
#> pdf:  PDF document, version 1.4
#> png:  PNG image data, 2 x 3, 8-bit/color RGBA, non-interlaced
#> image/gif
#> application/gzip
#> image/jpeg
#> application/pdf
#> image/png

### folders, links and missing files
mkdir dir; mkfifo fifo; echo hi > text; ln -s text link; ln -s nope broken
file * nope /dev/null; echo $?; file -L link; file -i dir link; file -E nope; echo $?
#> broken:    broken symbolic link to nope
#> dir:       directory
#> fifo:      fifo (named pipe)
#> link:      symbolic link to text
#> text:      ASCII text
#> nope:      cannot open `nope' (No such file or directory)
#> /dev/null: character special (1/3)
#> 0
#> link: ASCII text
#> dir:  inode/directory; charset=binary
#> link: inode/symlink; charset=binary
#> nope: ERROR: cannot stat `nope' (No such file or directory)
#> 1

### the layout of the names
echo hi > a; echo hi > longer; file -N a longer; file -F ' =' a; printf 'a\nlonger\n' | file -f - | tr -s ' '
#> a: ASCII text
#> longer: ASCII text
#> a = ASCII text
#> a: ASCII text
#> longer: ASCII text

### JSON has to be whole
for j in '[]' '{"a":"\"]",}' '[1,2' '{"a" 1}' '[tru]' 12; do echo "$j" | file -b -; done
#> JSON text data
#> JSON text data
#> ASCII text
#> ASCII text
#> ASCII text
#> ASCII text
