Records and fields.

### blanks are trimmed, and one character is taken as it is
printf '  a \t b  \n' | awk '{ print NF, $1 $2 }'
echo 'a|b||d|' | awk -F'|' '{ print NF, $4 }'
printf 'a b\tc\n' | awk -F'\t' '{ print $1 }'
echo 'a.b' | awk -F. '{ print $2 }'
#> 2 ab
#> 5 d
#> a b
#> b

### a longer FS is a regex, and an empty one gives characters
echo ',a,,b; c' | awk -F'[,;] *' '{ for (i = 1; i <= NF; i++) printf "<%s>", $i; print "" }'
echo 'é日x' | awk -v FS= '{ print NF, $2 }'
echo 'abxxc' | awk -F'x*' '{ print NF, $2 }'
#> <><a><><b><c>
#> 3 日
#> 2 c

### a new FS waits for the next record
printf 'a:b c\nd:e f\n' | awk '{ FS = ":"; print $1 }'
echo 'a:b c' | awk '{ FS = ":"; $0 = $0; print $1 }'
#> a:b
#> d
#> a

### assigning a field or NF rebuilds the record
echo 'a  b   c' | awk -v OFS=- '{ $1 = $1; print; $5 = "e"; print; NF = 2; print; NF++; print; $0 = "x y"; print NF, $0; $2 += 1.5; $1++; print }'
#> a-b-c
#> a-b-c--e
#> a-b
#> a-b-
#> 2-x y
#> 1-1.5

### a rebuilt record keeps the OFS of its time
echo 'a b' | awk '{ $1 = $1; OFS = "-"; print; $1 = $1; print }'
#> a b
#> a-b

### an assigned field keeps its type
echo '1 2' | awk '{ $1 = "10"; $2 = 3.14159265; print ($1 < 9), $2 * 1e8; OFMT = "%.2f"; print $2; print }'
#> 1 314159265
#> 3.14
#> 10 3.14159

### paragraphs
printf '\n\na:b\nc\n\n\nd\n' | awk -v RS= -F: '{ print NR, NF, $NF, length(RT) }'
#> 1 3 c 3
#> 2 1 d 1

### a regex RS sets RT
printf 'a12b3c' | awk -v RS='[0-9]+' '{ print $0 "<" RT ">" }'
printf 'a\r\nb\r\n' | awk -v RS='\r\n' '{ print length }'
printf 'a\nb\n' | awk -v RS='^$' '{ print NR, length }'
printf 'a\0b\0' | awk -v RS='\0' '{ print }'
#> a<12>
#> b<3>
#> c<>
#> 1
#> 1
#> 1 4
#> a
#> b

### a separator may straddle two reads
seq 60000 | awk '{ printf "%s--", $0 }' | awk -v RS='-+' '$0 != NR { bad++ } END { print NR, bad + 0 }'
#> 60000 0

### FPAT describes the fields themselves
printf 'a,"b,c",,d\n,x,\n' | awk -v FPAT='([^,]*)|("[^"]*")' '{ printf "%d", NF; for (i = 1; i <= NF; i++) printf "<%s>", $i; print "" }'
#> 4<a><"b,c"><><d>
#> 3<><x><>

### FIELDWIDTHS
printf 'ébcdefgh\nab\n' | awk -v FIELDWIDTHS='2 1:2 *' '{ print NF, $1, $2, $3, PROCINFO["FS"] }'
#> 3 éb de fgh FIELDWIDTHS
#> 1 ab   FIELDWIDTHS

### CRLF, a BOM, stray bytes and no last newline pass through
printf '\xef\xbb\xbfa 5\r\n\xff\x00 6' | awk '{ print length($1), ($2 == 5), $0 }' 2> /dev/null
#>$'2 1 \xef\xbb\xbfa 5\r\n'
#>$'2 0 \xff\x00 6\n'

### END keeps the last record
printf 'a b\nc d e\n' | awk 'END { print NR, NF, $0 }'
#> 2 3 c d e

### a negative field is fatal
echo a | awk '{ print $(NF - 2) }'
#! awk: cmd. line:1: (FILENAME=- FNR=1) fatal: attempt to access field -1
#? 2

### sub creates the field that it is given, even with no match
echo a | awk -v OFS=, '{ sub(/z/, "", $3); print NF, $0 }'
#> 3,a
