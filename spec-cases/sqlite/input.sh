How sqlite3 takes SQL and options, and how it fails.

### a database lasts from run to run
sqlite3 a.db 'create table t(x); insert into t values (1), (2)'
sqlite3 a.db 'select sum(x) from t' 'pragma integrity_check'
stat -c '%s %a' a.db; head -c 15 a.db; echo; ls
#> 3
#> ok
#> 8192 644
#> SQLite format 3
#> a.db

### a file is made only when it is used
sqlite3 a.db </dev/null; sqlite3 b.db .print; sqlite3 c.db 'select 1'; sqlite3 d.db .tables; wc -c *
#>
#> 1
#> 0 c.db
#> 0 d.db
#> 0 total

### SQL on stdin may span lines, and the last needs no semicolon
sqlite3 <<'SQL'
-- a comment
# another
create table t(
  x -- ;
);
/* one;
.two */
insert into t values ('a;
.b'); select * from t;
create trigger g after insert on t begin
  select 1;
end;
.print done
select 2
go
select 3
/
select 4
SQL
#> a;
#> .b
#> done
#> 2
#> 3
#> 4

### CRLF, a BOM and no last newline
printf 'create table t(x);\r\ninsert into t values(\x27a\r\nb\x27);\r\n.mode quote\r\nselect hex(x) from t;\r\n.print x' | sqlite3
printf '\xef\xbb\xbfselect 1;\n' | sqlite3
#> '610A62'
#> x
#> 1

### a dot-command must start its line
printf 'select 1;\n .print a\nselect 2;\n' | sqlite3; echo $?
#> 1
#> 1
#! Parse error near line 2: near ".": syntax error
#!   .print a select 2;
#!   ^--- error here

### stdin is not read when there is SQL in the arguments
echo 'select 1;' | { sqlite3 :memory: 'select 2'; cat; }
#> 2
#> select 1;

### errors in an argument end the run
sqlite3 :memory: 'select 1; select * from nope; select 2' 'select 3'; echo $?
sqlite3 :memory: 'selec 1'; echo $?
sqlite3 :memory: 'create table t(x unique); insert into t values (1), (1)'; echo $?
sqlite3 :memory: 'select'; echo $?
sqlite3 :memory: "select 'abc"; echo $?
#> 1
#> 1
#> 1
#> 19
#> 1
#> 1
#! Error: in prepare, no such table: nope
#! Error: in prepare, near "selec": syntax error
#!   selec 1
#!   ^--- error here
#! Error: stepping, UNIQUE constraint failed: t.x (19)
#! Error: in prepare, incomplete input
#! Error: in prepare, unrecognized token: "'abc"
#!   select 'abc
#!          ^--- error here

### errors on stdin name the line, and the run goes on
sqlite3 <<'SQL'
create table t(x not null check (x > 0));

select nope
  from t;
insert into t values (null); select 'skipped';
-- comment
insert into t
values (0);
select 'after';
select (
SQL
#> after
#! Parse error near line 3: no such column: nope
#!   select nope   from t;
#!          ^--- error here
#! Runtime error near line 5: NOT NULL constraint failed: t.x (19)
#! Runtime error near line 7: CHECK constraint failed: x > 0 (19)
#! Parse error near line 10: incomplete input
#? 1

### the place of an error is shown
sqlite3 :memory: "select 1 as aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, nope"
sqlite3 :memory: "select 'éééééééééééééééééééééééééééééééééééééééé', 1 as aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, nope, 2 as bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
sqlite3 :memory: $'select 1;\n  select\n\tnope(1)'
#> 1
#! Error: in prepare, no such column: nope
#!   select 1 as aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, nope
#!                                  error here ---^
#! Error: in prepare, no such column: nope
#!   éééé', 1 as aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, nope, 2 as bbbbbbbbbbbbbbbbbb
#!                                      error here ---^
#! Error: in prepare, no such function: nope
#!   select  nope(1)
#!           ^--- error here
#? 1

### -bail and .bail stop at the first error
printf 'select 1;\nselect x;\nselect 2;\n' > s.sql
sqlite3 -bail < s.sql; echo $?
{ echo .bail on; echo .nope; cat s.sql; } | sqlite3; echo $?
#> 1
#> 1
#> 1
#! Parse error near line 2: no such column: x
#!   select x;
#!          ^--- error here
#! Error: unknown command or invalid arguments:  "nope". Enter ".help" for help

### -cmd runs first, and its failure matters only with -bail
sqlite3 -cmd '.mode csv' -cmd 'select 1, 2' :memory: 'select 3, 4'
echo 'select 5;' | sqlite3 -cmd 'select x' -cmd .nope; echo $?
sqlite3 -bail -cmd 'select x' :memory: 'select 6'; echo $?
sqlite3 -cmd .nope -bail :memory: 'select 6'; echo $?
sqlite3 -cmd 'select 1, 2' -csv :memory: 'select 3, 4'
#>$'1,2\r\n'
#>$'3,4\r\n'
#> 5
#> 0
#> 1
#> 1
#> 1|2
#> 3,4
#! Error: in prepare, no such column: x
#!   select x
#!          ^--- error here
#! Error: unknown command or invalid arguments:  "nope". Enter ".help" for help
#! Error: in prepare, no such column: x
#!   select x
#!          ^--- error here
#! Error: unknown command or invalid arguments:  "nope". Enter ".help" for help

### options may follow the file, with one dash or two
sqlite3 :memory: --header 'select 1 a' -csv
sqlite3 -nope; echo $?
sqlite3 :memory: -separator; echo $?
#> a
#> 1
#> 1
#> 1
#! sqlite3: Error: unknown option: -nope
#! Use -help for a list of options.
#! sqlite3: Error: missing argument to -separator

### -readonly
sqlite3 a.db 'create table t(x)'
sqlite3 -readonly a.db 'select count(*) from t' 'insert into t values (1)'; echo $?
sqlite3 -readonly none.db 'select 1'; echo $?; ls
sqlite3 'file:a.db?mode=ro' 'drop table t'; echo $?
chmod 444 a.db; sqlite3 a.db 'drop table t'; echo $?
#> 0
#> 8
#> 1
#> a.db
#> 8
#> 8
#! Error: stepping, attempt to write a readonly database (8)
#! Error: unable to open database "none.db": unable to open database file
#! Error: stepping, attempt to write a readonly database (8)
#! Error: stepping, attempt to write a readonly database (8)

### files that cannot be opened
sqlite3 no/a.db 'select 1'; echo $?
mkdir d; sqlite3 d .tables; echo $?
seq 1000 > text; sqlite3 text 'select * from t'; echo $?
sqlite3 text .tables; echo $?
sqlite3 text .schema; echo $?
#> 1
#> 1
#> 26
#> 1
#> 1
#! Error: unable to open database "no/a.db": unable to open database file
#! Error: unable to open database "d": unable to open database file
#! Error: in prepare, file is not a database (26)
#! Error: file is not a database
#! Error: file is not a database

### a database cut short is malformed
sqlite3 a.db 'create table t as select value from generate_series(1, 5000)'
head -c 10000 a.db > b.db
sqlite3 b.db 'select count(*) from t'
#! Error: in prepare, database disk image is malformed (11)
#? 11

### -init and ~/.sqliterc
echo '.mode json' > init.sql; echo '.headers on' > ~/.sqliterc
sqlite3 -init init.sql :memory: 'select 1 a'
sqlite3 :memory: 'select 1 a'
sqlite3 -noheader :memory: 'select 1 a'
sqlite3 -init nope :memory: 'select 1 a'; echo $?
#> [{"a":1}]
#> a
#> 1
#> 1
#> 1
#> 0
#! cannot open: "nope"

### -echo and .echo
printf 'select 1;\n-- c\n.print a\nselect\n2; select 3;\n\n.echo off\nselect 4;\n' | sqlite3 -echo
sqlite3 -echo :memory: 'select 1; select 2' '.print a'
#> select 1;
#> 1
#> -- c
#> .print a
#> a
#> select
#> 2; select 3;
#> 2
#> 3
#>
#> .echo off
#> 4
#> 1
#> 2
#> a

### .quit and .exit
printf 'select 1;\n.quit\nselect 2;\n' | sqlite3; echo $?
printf 'select x;\n.exit\n' | sqlite3 2>/dev/null; echo $?
sqlite3 :memory: '.exit 7' 'select 1'; echo $?
sqlite3 :memory: .q 'select 1'; echo $?
#> 1
#> 0
#> 1
#> 7
#> 0

### a transaction left open is rolled back
sqlite3 a.db 'create table t(x); insert into t values (1); begin; insert into t values (2)'
sqlite3 a.db 'begin; insert into t values (3); savepoint s; insert into t values (4); rollback to s; commit; select * from t'; ls
#> 1
#> 3
#> a.db

### a large transaction is rolled back whole
sqlite3 a.db 'create table t as select value x, zeroblob(500) y from generate_series(1, 100)'; cp a.db b.db
sqlite3 a.db 'begin; insert into t select value, zeroblob(4000) from generate_series(1, 6000); update t set x = 0; rollback; select sum(x) from t'
sqlite3 a.db 'pragma integrity_check'; wc -c < a.db
#> 5050
#> ok
#> 61440

### vacuum shrinks the file, and can change its page size
sqlite3 a.db 'create table t as select value, zeroblob(500) from generate_series(1, 500); delete from t where value > 3; vacuum'; wc -c < a.db
sqlite3 a.db 'pragma page_size = 1024; vacuum; pragma page_size'; wc -c < a.db
sqlite3 a.db 'pragma page_size = 16384; vacuum; pragma integrity_check; select count(*) from t'; wc -c < a.db
#> 8192
#> 1024
#> 5120
#> ok
#> 3
#> 32768

### WAL mode is kept in the file
sqlite3 a.db 'pragma journal_mode = wal; create table t(x); insert into t values (1)'
sqlite3 a.db 'pragma journal_mode; select * from t'; od -An -j18 -N2 -tu1 a.db; ls
sqlite3 a.db 'pragma journal_mode = delete'; od -An -j18 -N2 -tu1 a.db
#> wal
#> wal
#> 1
#>    2   2
#> a.db
#> delete
#>    1   1

### writers side by side lose nothing
sqlite3 a.db 'create table t(n); insert into t values (0)'
for job in 1 2 3; do
  yes 'update t set n = n + 1;' | head -20 | sqlite3 -cmd '.timeout 9000' a.db &
done; wait
sqlite3 a.db 'select n from t'
#> 60

### one run can feed another on the same file
sqlite3 a.db 'create table t(n); insert into t values (1), (2)'
sqlite3 a.db "select 'insert into t values (' || (n * 10) || ');' from t" | sqlite3 -cmd '.timeout 9000' a.db
sqlite3 a.db 'select sum(n) from t'
#> 33

### endless output ends when its reader does
sqlite3 :memory: 'with recursive c(n) as (select 1 union all select n + 1 from c) select n from c' | head -2; echo "${PIPESTATUS[@]}"
#> 1
#> 2
#> 141 0

### everyday SQL
sqlite3 -header <<'SQL'
create table s(id integer primary key, who text, amount real, data text) strict;
insert into s(who, amount, data) values ('a', 1.5, '{"k":[1,2]}'), ('b', 2, '{"k":[3]}'), ('a', 4, '{}') returning id;
select who, sum(amount) over (partition by who order by id) running, data ->> '$.k[0]' k from s;
insert into s(id, who) values (1, 'z') on conflict do update set who = excluded.who;
select group_concat(who, '+'), date('2024-01-31', '+1 month'), sqrt(16), printf('%5.2f', 3.14159), "text" from s;
create virtual table f using fts5(body); insert into f values ('quick fox'), ('slow dog');
select highlight(f, 0, '[', ']') h from f where f match 'fox';
SQL
#> id
#> 1
#> 2
#> 3
#> who|running|k
#> a|1.5|1
#> a|5.5|
#> b|2.0|3
#> group_concat(who, '+')|date('2024-01-31', '+1 month')|sqrt(16)|printf('%5.2f', 3.14159)|"text"
#> z+b+a|2024-03-02|4.0| 3.14|text
#> h
#> quick [fox]

### foreign keys and recursive triggers are off until asked for
sqlite3 :memory: 'pragma foreign_keys; pragma recursive_triggers; pragma page_size; pragma encoding; create table p(id primary key); create table c(p references p); insert into c values (1); pragma foreign_keys = on; insert into c values (2)'
#> 0
#> 0
#> 4096
#> UTF-8
#! Error: stepping, FOREIGN KEY constraint failed (19)
#? 19

### local time follows TZ
TZ=EST5EDT,M3.2.0,M11.1.0 sqlite3 :memory: "select datetime('2024-07-01 12:00', 'localtime'), datetime('2024-01-01 12:00', 'utc')"
#> 2024-07-01 08:00:00|2024-01-01 17:00:00

### generate_series
sqlite3 :memory: 'select group_concat(value) from generate_series(1, 10, 3)' 'select count(*) from generate_series(5, 1)' 'select value from generate_series(7) limit 2' 'select a.value, b.value from generate_series(1, 2) a, generate_series(a.value, 2) b'
#> 1,4,7,10
#> 0
#> 7
#> 8
#> 1|1
#> 1|2
#> 2|2

### regexp
sqlite3 :memory: "select 'abc' regexp '^a.c$', 'a1' regexp '\\d{2}', 'é' regexp '^.$', null regexp 'a', 'a-b' regexp 'a\\.b|[a-c]-', 12 regexp '2', regexpi('A', 'a')"
#> 1|0|1||1|1|1

### readfile and writefile keep every byte
printf 'a\0\xff' > in; : > empty
sqlite3 :memory: "select hex(readfile('in')), readfile('nope') is null, writefile('out', readfile('in'))"; cmp in out
#> 6100FF|1|3

### a database is known by its real path
mkdir d; sqlite3 é.db 'create table t(x)'; ln -s ../é.db d/link; sqlite3 d/../d/link .databases
#> main: /home/user/é.db r/w
