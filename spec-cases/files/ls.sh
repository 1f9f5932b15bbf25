### names are sorted by bytes, and dot files are hidden
touch b B a .h é 'a b'; ls; ls -a; ls -Ar
#> B
#> a
#> a b
#> b
#> é
#> .
#> ..
#> .h
#> B
#> a
#> a b
#> b
#> é
#> é
#> b
#> a b
#> a
#> B
#> .h

### files come before folders, which get headings
mkdir d e; touch d/x f; ls e f d nope
#> f
#>
#> d:
#> x
#>
#> e:
#! ls: cannot access 'nope': No such file or directory
#? 2

### a long listing
echo hello > a; ln -s a l; ln -s nope dangling; mkfifo p; printf '%2000s' > big; chmod 4755 big
touch -h -d '2020-02-03 04:05:06' *; ls -l; ls -lhF a big l p; ls -gn big; ls -o --si big; ls -s a big
#> total 8
#> -rw-r--r-- 1 user user    6 Feb  3  2020 a
#> -rwsr-xr-x 1 user user 2000 Feb  3  2020 big
#> lrwxrwxrwx 1 user user    4 Feb  3  2020 dangling -> nope
#> lrwxrwxrwx 1 user user    1 Feb  3  2020 l -> a
#> prw-r--r-- 1 user user    0 Feb  3  2020 p
#> -rw-r--r-- 1 user user    6 Feb  3  2020 a
#> -rwsr-xr-x 1 user user 2.0K Feb  3  2020 big*
#> lrwxrwxrwx 1 user user    1 Feb  3  2020 l -> a
#> prw-r--r-- 1 user user    0 Feb  3  2020 p|
#> -rwsr-xr-x 1 1000 2000 Feb  3  2020 big
#> -rwsr-xr-x 1 user 2.0k Feb  3  2020 big
#> 4 a
#> 4 big

### time styles
touch -d '2020-02-03 04:05:06.5' a
for s in full-iso long-iso iso +%s; do ls -l --time-style=$s a; done; TZ=Asia/Tokyo ls --full-time a; ls -l --time-style=x a
#> -rw-r--r-- 1 user user 0 2020-02-03 04:05:06.500000000 +0000 a
#> -rw-r--r-- 1 user user 0 2020-02-03 04:05 a
#> -rw-r--r-- 1 user user 0 2020-02-03  a
#> -rw-r--r-- 1 user user 0 1580702706 a
#> -rw-r--r-- 1 user user 0 2020-02-03 13:05:06.500000000 +0900 a
#! ls: invalid argument ‘x’ for ‘time style’
#! Valid arguments are:
#!   - [posix-]full-iso
#!   - [posix-]long-iso
#!   - [posix-]iso
#!   - [posix-]locale
#!   - +FORMAT (e.g., +%H:%M) for a 'date'-style format
#! Try 'ls --help' for more information.
#? 2

### sorting by time, size, extension and version
echo 1 > a10.z; echo 123 > a9.y; echo 12 > b; touch -d 2001-01-01 a9.y; touch -d 2002-01-01 b; touch -d 2003-01-01 a10.z
for o in -t -tr -S -X -v --sort=width; do echo $(ls $o); done; mkdir z; ls --group-directories-first
#> a10.z b a9.y
#> a9.y b a10.z
#> a9.y b a10.z
#> b a9.y a10.z
#> a9.y a10.z b
#> b a9.y a10.z
#> z
#> a10.z
#> a9.y
#> b

### columns, rows and commas
touch file{1..23} 日本語 a-rather-long-name; ls -C; ls -x -w 50; ls -m -w 40; ls -C -T0 -w 60; ls -Cw0; dir
#> a-rather-long-name  file12  file16  file2   file23  file6  日本語
#> file1		    file13  file17  file20  file3   file7
#> file10		    file14  file18  file21  file4   file8
#> file11		    file15  file19  file22  file5   file9
#> a-rather-long-name  file1   file10  file11
#> file12		    file13  file14  file15
#> file16		    file17  file18  file19
#> file2		    file20  file21  file22
#> file23		    file3   file4   file5
#> file6		    file7   file8   file9
#> 日本語
#> a-rather-long-name, file1, file10,
#> file11, file12, file13, file14, file15,
#> file16, file17, file18, file19, file2,
#> file20, file21, file22, file23, file3,
#> file4, file5, file6, file7, file8,
#> file9, 日本語
#> a-rather-long-name  file13  file18  file22  file6
#> file1               file14  file19  file23  file7
#> file10              file15  file2   file3   file8
#> file11              file16  file20  file4   file9
#> file12              file17  file21  file5   日本語
#> a-rather-long-name  file1  file10  file11  file12  file13  file14  file15  file16  file17  file18  file19  file2  file20  file21  file22  file23  file3  file4  file5  file6  file7  file8  file9  日本語
#> a-rather-long-name  file12  file16  file2   file23  file6  日本語
#> file1		    file13  file17  file20  file3   file7
#> file10		    file14  file18  file21  file4   file8
#> file11		    file15  file19  file22  file5   file9

### quoting
touch 'a b' "it's" $'new\nline' $'bad\xff' plain; ls -b; ls -Q; ls -q; ls -C --quoting-style=shell-escape
#> a\ b
#> bad\377
#> it's
#> new\nline
#> plain
#> "a b"
#> "bad\377"
#> "it's"
#> "new\nline"
#> "plain"
#> a b
#> bad?
#> it's
#> new?line
#> plain
#> 'a b'  'bad'$'\377'  "it's"  'new'$'\n''line'   plain

### marks
mkdir d; touch f x; chmod +x x; ln -s d l; mkfifo p; ls -F; ls -p; ls --file-type; ls -FL; ls -dF l l/
#> d/
#> f
#> l@
#> p|
#> x*
#> d/
#> f
#> l
#> p
#> x
#> d/
#> f
#> l@
#> p|
#> x
#> d/
#> f
#> l/
#> p|
#> x*
#> l@
#> l//

### a symlink to a folder is opened, unless it is to be described
mkdir d; touch d/x; ln -s d l; ln -s nope n; ls l; ls -F l; ls -HF l; ls n; ls -L n
#> x
#> l@
#> x
#> n
#! ls: cannot access 'n': No such file or directory
#? 2

### recursion goes on past an unreadable folder
mkdir -p a/b a/c .h; touch a/c/f; chmod 0 a/b; ls -R
#> .:
#> a
#>
#> ./a:
#> b
#> c
#>
#> ./a/c:
#> f
#! ls: cannot open directory './a/b': Permission denied
#? 1

### recursion notices a loop
mkdir a; ln -s .. a/up; ls -RL
#> .:
#> a
#>
#> ./a:
#> up
#! ls: ./a/up: not listing already-listed directory
#? 2

### ignoring names
touch a.o b.c c~ .d.o; ls -I '*.o' -A; ls -B --hide='*.c'; ls -A --hide='*.c'
#> .d.o
#> b.c
#> c~
#> a.o
#> .d.o
#> a.o
#> b.c
#> c~

### colours
mkdir d; touch f.tar x; chmod +x x; ln -s d l; ls --color=always; TERM=xterm ls --color; LS_COLORS='*.tar=31' ls --color f.tar
#> d
#> f.tar
#> l
#> x
#>$'\e[0m\e[01;34md\e[0m\n'
#> f.tar
#>$'\e[01;36ml\e[0m\n'
#>$'\e[01;32mx\e[0m\n'
#>$'\e[0m\e[31mf.tar\e[0m\n'

### bad values
ls -w x; echo $?; ls --block-size=1x; echo $?; ls --sort=x; echo $?; ls -y
#> 2
#> 2
#> 1
#! ls: invalid line width: ‘x’
#! ls: invalid suffix in --block-size argument '1x'
#! ls: invalid argument ‘x’ for ‘--sort’
#! Valid arguments are:
#!   - ‘none’
#!   - ‘time’
#!   - ‘size’
#!   - ‘extension’
#!   - ‘version’
#!   - ‘width’
#! Try 'ls --help' for more information.
#! ls: invalid option -- 'y'
#! Try 'ls --help' for more information.
#? 2
