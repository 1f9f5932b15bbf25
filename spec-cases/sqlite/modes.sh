The output modes of sqlite3. This folder is recorded from Debian 12's sqlite3, 3.40.1.

### list is the default, and NULL is empty
sqlite3 :memory: "select 1, 'a|b', null, 2.5, x'414200ff', 'é日本😀'; select 2 where 0"
#> 1|a|b||2.5|AB|é日本😀

### headers come once for each statement that has rows
sqlite3 -header :memory: "select 1 a, 2 b union select 3, 4; select 5 c where 0; select 6 d"
#> a|b
#> 1|2
#> 3|4
#> d
#> 6

### the separators and the text for NULL
sqlite3 -separator '\t' -newline ';' -nullvalue NIL :memory: "select 1, null union select 3, 4"; echo
sqlite3 :memory: '.separator "\t" "!\n"' '.nullvalue "n/a"' 'select 1, null' ".separator '\t'" 'select 1, 2' '.separator \t' 'select 1, 2'
#> 1\tNIL;3\t4;
#> 1	n/a!
#> 1\t2!
#> 1	2!

### -csv quotes only what needs it, and ends rows with LF
sqlite3 -csv -header :memory: "select 'a' \"x y\", 'a b' b, 'a,b' c, 'q\"q' d, '' e, null f, 'é' g, 'it''s' h, 'l1'||char(10)||'l2' i, -1.5 j"
#> "x y",b,c,d,e,f,g,h,i,j
#> a,"a b","a,b","q""q","",,"é","it's","l1
#> l2",-1.5

### .mode csv ends rows with CRLF
sqlite3 :memory: '.mode csv' '.headers on' "select 1 a, 'x' b" '.separator ;' "select 'a,b' a, 'a;b' b" '.separator ::' "select 'a:b' a, 'a::b' b"
#>$'a,b\r\n'
#>$'1,x\r\n'
#>$'a;b\r\n'
#>$'a,b;"a;b"\r\n'
#>$'a::b\r\n'
#>$'a:b::"a::b"\r\n'

### csv does not quote the text for NULL
sqlite3 -csv -nullvalue 'no value' :memory: "select null, 'no value'"
#> no value,"no value"

### tabs and ascii
sqlite3 -tabs -header :memory: "select 1 a, 'x y' b"
sqlite3 -ascii -header :memory: "select 1 a, null b union select 2, 3" | od -c
sqlite3 :memory: '.mode csv' '.mode tabs' 'select 1, 2' '.mode list' 'select 1, 2'
#> a	b
#> 1	x y
#> 0000000   a 037   b 036   1 037 036   2 037   3 036
#> 0000013
#>$'1\t2\r\n'
#> 1|2

### json
sqlite3 -json :memory: "select 1 a, 'q\"\\'||char(10,9,1,127)||'é' \"b\"\"\", null c, x'4142' d union all select 2, '', 2.5, 9223372036854775807; select 1 where 0; select json_object('a', 1) j"
#>$'[{"a":1,"b\\"":"q\\"\\\\\\n\\t\\u0001\x7fé","c":null,"d":"AB"},\n'
#> {"a":2,"b\"":"","c":2.5,"d":9223372036854775807}]
#> [{"j":"{\"a\":1}"}]

### json gives reals with all their digits
sqlite3 -json :memory: "select 1.0 a, 0.5 b, 100.25 c, -3.0 d, 1e999 e, -1e999 f, 1e15 g"
#> [{"a":1.0,"b":0.5,"c":100.25,"d":-3.0,"e":1e999,"f":-1e999,"g":1000000000000000.0}]

### line
sqlite3 -line :memory: "select 1 a, null longer_name, 'x' é union all select 2, 'l1'||char(10)||'l2', 3; select 5 b"
#>           a = 1
#>$'longer_name = \n'
#>          é = x
#>
#>           a = 2
#> longer_name = l1
#> l2
#>          é = 3
#>     b = 5

### column turns headers on, unless they were set
sqlite3 :memory: '.mode column' "select 1 id, 'Alice' name, null x union all select 22, 'Bob', 3"
sqlite3 -column :memory: "select 1 id, 'Alice' name"
sqlite3 :memory: '.headers off' '.mode column' "select 1 id, 'Alice' name"
#> id  name   x
#> --  -----  -
#>$'1   Alice   \n'
#> 22  Bob    3
#> 1   Alice
#> 1   Alice

### table, box and markdown centre their headers
for mode in table box markdown; do
  sqlite3 -$mode :memory: "select 1 id, 'Alice Smith' name, null nothing_here, 'é日本' u union all select 222, 'Bo', 3.5, ''; select 1 where 0"
done
#> +-----+-------------+--------------+-----+
#> | id  |    name     | nothing_here |  u  |
#> +-----+-------------+--------------+-----+
#> | 1   | Alice Smith |              | é日本 |
#> | 222 | Bo          | 3.5          |     |
#> +-----+-------------+--------------+-----+
#> ┌─────┬─────────────┬──────────────┬─────┐
#> │ id  │    name     │ nothing_here │  u  │
#> ├─────┼─────────────┼──────────────┼─────┤
#> │ 1   │ Alice Smith │              │ é日本 │
#> │ 222 │ Bo          │ 3.5          │     │
#> └─────┴─────────────┴──────────────┴─────┘
#> | id  |    name     | nothing_here |  u  |
#> |-----|-------------|--------------|-----|
#> | 1   | Alice Smith |              | é日本 |
#> | 222 | Bo          | 3.5          |     |

### a value of several lines puts rules between the rows
for mode in column table box markdown; do
  sqlite3 -header -$mode :memory: "select 1 a, 'x'||char(10)||'yy'||char(13,10)||'z'||char(10) b union all select 2, 'a'||char(9)||'b' union all select 3, 'c'||char(27)||'d'"
done
#>$'a  b        \n'
#> -  ---------
#>$'1  x        \n'
#>$'   yy       \n'
#>$'   z        \n'
#>
#> 2  a       b
#>
#>$'3  c        \n'
#>$'   d        \n'
#> +---+-----------+
#> | a |     b     |
#> +---+-----------+
#> | 1 | x         |
#> |   | yy        |
#> |   | z         |
#> +---+-----------+
#> | 2 | a       b |
#> +---+-----------+
#> | 3 | c         |
#> |   | d         |
#> +---+-----------+
#> ┌───┬───────────┐
#> │ a │     b     │
#> ├───┼───────────┤
#> │ 1 │ x         │
#> │   │ yy        │
#> │   │ z         │
#> ├───┼───────────┤
#> │ 2 │ a       b │
#> ├───┼───────────┤
#> │ 3 │ c         │
#> │   │ d         │
#> └───┴───────────┘
#> | a |     b     |
#> |---|-----------|
#> | 1 | x         |
#> |   | yy        |
#> |   | z         |
#> | 2 | a       b |
#> | 3 | c         |
#> |   | d         |

### .width sets the least width, wraps, and aligns to the right
sqlite3 :memory: '.mode column' '.width 4 -6 0' "select 'abcdefghij' first, 12 b, 'c' c union all select 'x', 1234567, 'cc'"
sqlite3 :memory: '.mode box' '.width -5 8' "select 1 a, 'b' b" '.width' "select 1 a, 'b' b"
#>$'firs       b  c \n'
#> ----  ------  --
#>$'abcd      12  c \n'
#>$'efgh            \n'
#>$'ij              \n'
#>
#> x     123456  cc
#>$'           7    \n'
#> ┌───────┬──────────┐
#> │   a   │    b     │
#> ├───────┼──────────┤
#> │     1 │ b        │
#> └───────┴──────────┘
#> ┌───┬───┐
#> │ a │ b │
#> ├───┼───┤
#> │ 1 │ b │
#> └───┴───┘

### columns wrap at 60 after .mode, and not after a flag
q="select printf('%.70c', 'x') a, 1 b"
sqlite3 :memory: '.mode table' "$q"
sqlite3 -table :memory: "$q"
sqlite3 :memory: '.mode table --wrap 0' "$q"
#> +--------------------------------------------------------------+---+
#> |                              a                               | b |
#> +--------------------------------------------------------------+---+
#> | xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx | 1 |
#> | xxxxxxxxxx                                                   |   |
#> +--------------------------------------------------------------+---+
#> +------------------------------------------------------------------------+---+
#> |                                   a                                    | b |
#> +------------------------------------------------------------------------+---+
#> | xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx | 1 |
#> +------------------------------------------------------------------------+---+
#> +------------------------------------------------------------------------+---+
#> |                                   a                                    | b |
#> +------------------------------------------------------------------------+---+
#> | xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx | 1 |
#> +------------------------------------------------------------------------+---+

### wrapping at words, and quoting in columns
sqlite3 :memory: '.mode box --wrap 12 --ww' "select 'the quick brown fox jumps over-the-lazy-sleeping dog' a, 'abcdefghijklmnopqrstuvwxyz' b"
sqlite3 :memory: '.mode qbox' "select 'it''s' a, null b, 1.5 c, x'00ff' d, 7 e" '.mode' '.mode table --wordwrap on --wrap 5' .mode
#> ┌─────────────┬──────────────┐
#> │      a      │      b       │
#> ├─────────────┼──────────────┤
#> │ the quick   │ abcdefghijkl │
#> │ brown fox   │ mnopqrstuvwx │
#> │ jumps over- │ yz           │
#> │ the-lazy-   │              │
#> │ sleeping    │              │
#> │ dog         │              │
#> └─────────────┴──────────────┘
#> ┌─────────┬──────┬─────┬─────────┬───┐
#> │    a    │  b   │  c  │    d    │ e │
#> ├─────────┼──────┼─────┼─────────┼───┤
#> │ 'it''s' │ NULL │ 1.5 │ x'00ff' │ 7 │
#> └─────────┴──────┴─────┴─────────┴───┘
#> current output mode: box --wrap 60 --wordwrap off --quote
#> current output mode: table --wrap 5 --wordwrap on --noquote

### quote
sqlite3 -quote -header :memory: "select 'it''s' a, null \"b'\", 1 c, 2.5 d, x'00ff' e, 'x'||char(10) f, 3.0 g"
#> 'a','b''','c','d','e','f','g'
#> 'it''s',NULL,1,2.5,X'00ff','x
#> ',3.0

### insert
sqlite3 :memory: '.mode insert' "select 1, 'it''s', null, 2.5, x'00ff', 3.0, 1e999" '.mode insert people' '.headers on' "select 1 id, 'x' \"full name\", 2 \"order\""
sqlite3 :memory: ".mode insert 'my table'" "select 'a'||char(10)||'b', 'c'||char(13,10), '\\n'||char(10), '\\n\\012'||char(10)"
#> INSERT INTO "table" VALUES(1,'it''s',NULL,2.5,X'00ff',3.0,1e999);
#> INSERT INTO people(id,"full name","order") VALUES(1,'x',2);
#> INSERT INTO "my table" VALUES(replace('a\nb','\n',char(10)),replace(replace('c\r\n','\r',char(13)),'\n',char(10)),replace('\n\012','\012',char(10)),replace('\n\012(\n0)','(\n0)',char(10)));

### html
sqlite3 -html -header :memory: "select '<a href=\"x\">&''' \"<b>\", null n union all select 1, 2"
#> <TR><TH>&lt;b&gt;</TH>
#> <TH>n</TH>
#> </TR>
#> <TR><TD>&lt;a href=&quot;x&quot;&gt;&amp;&#39;</TD>
#> <TD></TD>
#> </TR>
#> <TR><TD>1</TD>
#> <TD>2</TD>
#> </TR>

### tcl
sqlite3 :memory: '.mode tcl' '.headers on' "select 'a\"b\\'||char(10,9,1)||'é' x, null y, 1 z"
#> "x" "y" "z"
#> "a\"b\\\n\t\001\303\251" "" "1"

### .mode takes a prefix, shows the mode, and refuses others
sqlite3 :memory: .mode '.mode col' .mode '.mode js' .mode '.mode tabs' .mode '.mode li' .mode '.mode t' .mode
sqlite3 :memory: '.mode nope'; echo $?
sqlite3 :memory: '.mode insert a b'; echo $?
#> current output mode: list
#> current output mode: column --wrap 60 --wordwrap off --noquote
#> current output mode: json
#> current output mode: list
#> current output mode: line
#> current output mode: tcl
#> 1
#> 1
#! Error: mode should be one of: ascii box column csv html insert json line list markdown qbox quote table tabs tcl
#! extra argument: "b"

### the last flag for a mode wins
sqlite3 -json -csv :memory: 'select 1, 2'
sqlite3 -separator : -csv :memory: 'select 1, 2'
sqlite3 -csv -separator : -header -noheader :memory: 'select 1, 2'
sqlite3 -csv -list :memory: 'select 1, 2'
#> 1,2
#> 1,2
#> 1:2
#> 1,2

### reals have 15 digits
sqlite3 :memory: "select 0.1+0.2, 1.0/3, 1e100, 1e15, 1e14, 100.0, 1e-5, 2.0/3*1000, round(2.678, 2), 1e999, cast(0.1+0.2 as text), avg(value) from generate_series(1, 4)"
#> 0.3|0.333333333333333|1.0e+100|1.0e+15|100000000000000.0|100.0|1.0e-05|666.666666666667|2.68|Inf|0.3|2.5

### a query plan is a tree
sqlite3 :memory: 'create table t(a, b); create index i on t(a)' 'explain query plan select * from t where a = 1 order by b' 'explain query plan select a from t where a = 1 union all select b from t'
#> QUERY PLAN
#> |--SEARCH t USING INDEX i (a=?)
#> `--USE TEMP B-TREE FOR ORDER BY
#> QUERY PLAN
#> `--COMPOUND QUERY
#>    |--LEFT-MOST SUBQUERY
#>    |  `--SEARCH t USING COVERING INDEX i (a=?)
#>    `--UNION ALL
#>       `--SCAN t

### rows before an error are printed
for mode in list json box; do
  sqlite3 -$mode :memory: "select abs(column1) a from (values (1), (-9223372036854775808))"; echo $?
done
#> 1
#> 1
#> [{"a":1}]
#> 1
#> ┌───┐
#> │ a │
#> ├───┤
#> │ 1 │
#> └───┘
#> 1
#! Error: stepping, integer overflow
#! Error: stepping, integer overflow
#! Error: stepping, integer overflow

### a real that is to be read back has 20 digits
q='select 0.1 a, 19.99 b, 999.99 c, 1e-7 d, 0.00012 e, 1e100 f, 1e19 g, -1.0 / 3 h, 123456789.123 i, 1234.5 j'
sqlite3 -json :memory: "$q"
sqlite3 :memory: '.mode insert' 'select value * 1.37, 1.0 / value, value / 100.0 from generate_series(1, 9000)' | md5sum
#> [{"a":0.10000000000000000555,"b":19.989999999999998436,"c":999.99000000000000908,"d":9.9999999999999995472e-08,"e":0.00012000000000000000304,"f":1.0e+100,"g":10000000000000000000.0,"h":-0.33333333333333331482,"i":123456789.12299999594,"j":1234.5}]
#> 7cdce7d60c9dd4d0e719bc5332643b5b  -

### with 2>&1, an error comes before the rows of its own statements
sqlite3 :memory: 'select 1' 'select 2; select * from t' 2>&1
printf 'select 1;\nselect 2; select * from t;\nselect 3;\n' | sqlite3 2>&1
#> Error: in prepare, no such table: t
#> 1
#> 2
#> 1
#> Parse error near line 2: no such table: t
#> 2
#> 3
#? 1
