sqlite3's .import.

### the first row names the columns of a new table
printf 'id,full name,"q""t"\n1,"Smith, A","l1\nl2"\n2,,""\n' > a.csv
sqlite3 :memory: '.import --csv a.csv t' .schema '.mode quote' 'select * from t'
#> CREATE TABLE IF NOT EXISTS "t"(
#> "id" TEXT, "full name" TEXT, "q""t" TEXT);
#> '1','Smith, A','l1
#> l2'
#> '2','',''

### an existing table takes every row, unless some are skipped
printf 'n,s\n1,a\n2,b' > a.csv
sqlite3 :memory: 'create table t(n integer, s)' '.mode csv' '.import a.csv t' '.import --skip 1 a.csv t' '.mode quote' 'select * from t'
#> 'n','s'
#> 1,'a'
#> 2,'b'
#> 1,'a'
#> 2,'b'

### the separator follows the mode
printf 'a|b\n1|2,3\n' > a.txt; printf 'a\tb\n1\t"x y"\n' > a.tsv; printf 'a;b\n1;2\n' > a.ssv; printf 'a\37b\0361\37"2\36' > a.asc
sqlite3 :memory: '.import a.txt p' '.mode tabs' '.import a.tsv t' '.separator ;' '.import a.ssv s' '.import --ascii a.asc c' '.mode json' 'select * from p; select * from t; select * from s; select * from c'
#> [{"a":"1","b":"2,3"}]
#> [{"a":"1","b":"x y"}]
#> [{"a":"1","b":"2"}]
#> [{"a":"1","b":"\"2"}]

### a BOM, CRLF and accents
printf '\xef\xbb\xbf"név",b\r\né日本😀,"x\r\ny"\r\nz,w\r\n' > a.csv
sqlite3 :memory: '.import --csv a.csv t' '.mode json' 'select * from t'
#> [{"név":"é日本😀","b":"x\r\ny"},
#> {"név":"z","b":"w"}]

### rows of the wrong length
printf 'a,b\n1\n2,3,4,5\n\n6,7\n8,' > a.csv
sqlite3 :memory: '.import --csv a.csv t' '.mode quote' 'select * from t'
#> '1',NULL
#> '2','3'
#> '',NULL
#> '6','7'
#> '8',NULL
#! a.csv:2: expected 2 columns but found 1 - filling the rest with NULL
#! a.csv:3: expected 2 columns but found 4 - extras ignored
#! a.csv:4: expected 2 columns but found 1 - filling the rest with NULL

### stray quotes
printf 'a,b\n1,x"y\n2,"p"q"\n3,"open\n' > a.csv
sqlite3 :memory: '.import --csv a.csv t' '.mode json' 'select * from t'
#> [{"a":"1","b":"x\"y"},
#> {"a":"2","b":"p\"q"},
#> {"a":"3","b":"open\n"}]
#! a.csv:3: unescaped " character
#! a.csv:4: unterminated "-quoted field

### rows that break a constraint are reported, and the rest go in
printf '1,a\n1,b\nx,c\n2,d\n' > a.csv
sqlite3 :memory: 'create table t(id integer primary key, s)' '.import --csv a.csv t' 'select * from t'; echo $?
printf '1,a\n1,b\n' > b.csv
sqlite3 b.db 'create table t(id integer primary key, s)' '.import --csv b.csv t'; echo $?; sqlite3 b.db 'select * from t'
#> 1|a
#> 2|d
#> 0
#> 19
#> 1|a
#! a.csv:2: INSERT failed: UNIQUE constraint failed: t.id
#! a.csv:3: INSERT failed: datatype mismatch
#! b.csv:2: INSERT failed: UNIQUE constraint failed: t.id

### names that repeat or are empty
printf 'a,A,b,,a\n1,2,3,4,5\n' > a.csv; printf 'a,a,a_1\n1,2,3\n' > b.csv; printf 'a,a,c,d,e,f,g,h,i,j,,\n' > c.csv
sqlite3 :memory: '.import --csv a.csv t' '.import --csv b.csv u' '.import --csv c.csv v' .schema
#> CREATE TABLE IF NOT EXISTS "t"(
#> "a_1" TEXT, "A_2" TEXT, "b" TEXT, "?" TEXT,
#>  "a_5" TEXT);
#> CREATE TABLE IF NOT EXISTS "u"(
#> "a_01" TEXT, "a_02" TEXT, "a_1" TEXT);
#> CREATE TABLE IF NOT EXISTS "v"(
#> "a_1" TEXT, "a_2" TEXT, "c" TEXT, "d" TEXT,
#>  "e" TEXT, "f" TEXT, "g" TEXT, "h" TEXT,
#>  "i" TEXT, "j" TEXT, "?_11" TEXT, "?_12" TEXT);
#! Columns renamed during .import a.csv due to duplicates:
#! "a" to "a_1",
#! "A" to "A_2",
#! "a" to "a_5"
#! Columns renamed during .import b.csv due to duplicates:
#! "a" to "a_01",
#! "a" to "a_02"
#! Columns renamed during .import c.csv due to duplicates:
#! "a" to "a_1",
#! "a" to "a_2",
#! "?" to "?_11",
#! "?" to "?_12"

### from stdin
printf 'a,b\n1,2\n3,4\n' | sqlite3 -csv :memory: '.import /dev/stdin t' 'select sum(b) from t'
printf 'a,b\n1,2\n' | sqlite3 -cmd '.mode csv' -cmd '.import /dev/stdin t' :memory: 'select * from t'
#> 6
#> 1,2

### into a transaction, and into another schema
printf '1\n2\n' > a.csv
sqlite3 :memory: 'create table t(x); begin' '.import a.csv t' 'rollback; select count(*) from t' '.import --schema temp a.csv u' 'select * from temp.u'
#> 0
#> 2

### -v counts the rows
printf 'a\n1\n2\n' > a.csv
sqlite3 :memory: '.import -v --csv a.csv t'
#> CREATE TABLE "t"(
#> "a" TEXT)
#>
#> Added 2 rows with 0 errors using 3 lines of input

### what cannot be imported
: > empty.csv; echo a > a.csv
sqlite3 :memory: '.import nope.csv t'; echo $?
sqlite3 :memory: '.import empty.csv t'; echo $?
sqlite3 :memory: 'create table t(x)' '.import empty.csv t'; echo $?
sqlite3 :memory: '.separator ::' '.import a.csv t'; echo $?
#> 1
#> 1
#> 0
#> 1
#! Error: cannot open "nope.csv"
#! empty.csv: empty file
#! Error: multi-character column separators not allowed for import

### many rows, with fields across reads
{ echo n,s; seq 30000 | sed 's/.*/&,"text ""&"", more"/'; } > a.csv
sqlite3 a.db '.import --csv a.csv t' "select count(*), sum(n), sum(s = 'text \"' || n || '\", more') from t"
#> 30000|450015000|30000

### after an import, csv rows end with LF
printf 'a\n1\n' > a.csv
sqlite3 :memory: '.mode csv' 'select 0' '.import a.csv t' 'select * from t'
#>$'0\r\n'
#> 1
