The dot-commands of sqlite3, but for .import.

### .tables lists tables and views in columns
sqlite3 a.db 'create table users(id integer primary key autoincrement); create view v as select 1; create table "Order Lines"(x)' .tables ".tables u%" '.ta nope'
for n in $(seq 12); do echo "create table table_number_$n(x);"; done | sqlite3 a.db
sqlite3 a.db 'create temp table scratch(x)' .tables
#>$'Order Lines  users        v          \n'
#> users
#>$'Order Lines      table_number_12  table_number_5   table_number_9 \n'
#>$'table_number_1   table_number_2   table_number_6   temp.scratch   \n'
#>$'table_number_10  table_number_3   table_number_7   users          \n'
#>$'table_number_11  table_number_4   table_number_8   v              \n'

### .indexes
sqlite3 :memory: 'create table t(a unique, b); create index tb on t(b); create table u(c); create index uc on u(c)' .indexes '.indexes u' '.indices t'
#>$'sqlite_autoindex_t_1  tb                    uc                  \n'
#> uc
#>$'sqlite_autoindex_t_1  tb                  \n'

### .schema
sqlite3 a.db <<'SQL'
create table if not exists users (
  id integer primary key autoincrement, -- the key
  name text
);
create unique index by_name on users(name);
create view names as select name, id + 1 as "next id" from users;
create trigger g after insert on users begin select 1; end;
create table "a b"(x);
create table 'c'(x);
create table user_s(x);
SQL
sqlite3 a.db .schema; echo ---
sqlite3 a.db '.schema USERS'; echo ---
sqlite3 a.db '.schema user_s' '.schema na*' '.schema a%' '.schema nope' '.schema main.c'; echo ---
sqlite3 a.db '.schema --nosys s%' '.schema sqlite_master'
#> CREATE TABLE users (
#>   id integer primary key autoincrement, -- the key
#>   name text
#> );
#> CREATE TABLE sqlite_sequence(name,seq);
#> CREATE UNIQUE INDEX by_name on users(name);
#> CREATE VIEW names as select name, id + 1 as "next id" from users
#> /* names(name,"next id") */;
#> CREATE TRIGGER g after insert on users begin select 1; end;
#> CREATE TABLE IF NOT EXISTS "a b"(x);
#> CREATE TABLE IF NOT EXISTS 'c'(x);
#> CREATE TABLE user_s(x);
#> ---
#> CREATE TABLE users (
#>   id integer primary key autoincrement, -- the key
#>   name text
#> );
#> CREATE UNIQUE INDEX by_name on users(name);
#> CREATE TRIGGER g after insert on users begin select 1; end;
#> ---
#> CREATE TABLE user_s(x);
#> CREATE VIEW names as select name, id + 1 as "next id" from users
#> /* names(name,"next id") */;
#> CREATE TABLE IF NOT EXISTS "a b"(x);
#> CREATE TABLE IF NOT EXISTS 'c'(x);
#> ---
#> CREATE TABLE s% (
#>   type text,
#>   name text,
#>   tbl_name text,
#>   rootpage integer,
#>   sql text
#> );
#> CREATE TABLE sqlite_master (
#>   type text,
#>   name text,
#>   tbl_name text,
#>   rootpage integer,
#>   sql text
#> );

### .schema names temporary objects, and the columns of virtual tables
sqlite3 :memory: 'create temp table t(x); create temp view v as select x from t; create virtual table r using rtree(id, a, b)' .schema
#> CREATE VIRTUAL TABLE r using rtree(id, a, b)
#> /* r(id,a,b) */;
#> CREATE TABLE IF NOT EXISTS "r_rowid"(rowid INTEGER PRIMARY KEY,nodeno);
#> CREATE TABLE IF NOT EXISTS "r_node"(nodeno INTEGER PRIMARY KEY,data);
#> CREATE TABLE IF NOT EXISTS "r_parent"(nodeno INTEGER PRIMARY KEY,parentnode);
#> CREATE TABLE temp.t(x);
#> CREATE VIEW temp.v as select x from t
#> /* temp.v(x) */;

### .schema --indent
sqlite3 :memory: 'create table short( a,   b ); create table t(id integer primary key, name text not null default (lower(1)), price decimal(10, 2), check (price > 0)); create index long_index_name_for_this_table on t(name, price) where price > 10 and name is not null' '.schema --indent'
#> CREATE TABLE short(a, b);
#> CREATE TABLE t(
#>   id integer primary key,
#>   name text not null default(lower(1)),
#>   price decimal(10, 2),
#>   check(price > 0)
#> );
#> CREATE INDEX long_index_name_for_this_table on t(
#>   name,
#>   price
#> ) where price > 10 and name is not null;

### .fullschema
sqlite3 :memory: 'create table t(a); create index i on t(a)' .fullschema 'insert into t values (1), (2); analyze' .fullschema
#> CREATE TABLE t(a);
#> CREATE INDEX i on t(a);
#> /* No STAT tables available */
#> CREATE TABLE t(a);
#> CREATE INDEX i on t(a);
#> ANALYZE sqlite_schema;
#> INSERT INTO sqlite_stat1 VALUES('t','i','2 1');
#> ANALYZE sqlite_schema;

### .dump
sqlite3 a.db <<'SQL'
create table t(id integer primary key autoincrement, s text, r real, b blob, g as (id * 2));
insert into t(s, r, b) values ('it''s', 1.5, x'00ff'), ('a' || char(10) || 'é', 3, null);
create index i on t(s);
create view v as select * from t;
create table "order"("a b" primary key) without rowid;
insert into "order" values (1);
create trigger g after delete on t begin select 1; end;
analyze;
SQL
sqlite3 -header -csv a.db .dump
sqlite3 a.db .dump | sqlite3 b.db; cmp <(sqlite3 a.db .dump) <(sqlite3 b.db .dump)
#> PRAGMA foreign_keys=OFF;
#> BEGIN TRANSACTION;
#> CREATE TABLE t(id integer primary key autoincrement, s text, r real, b blob, g as (id * 2));
#> INSERT INTO t VALUES(1,'it''s',1.5,X'00ff');
#> INSERT INTO t VALUES(2,replace('a\né','\n',char(10)),3.0,NULL);
#> CREATE TABLE IF NOT EXISTS "order"("a b" primary key) without rowid;
#> INSERT INTO "order" VALUES(1);
#> ANALYZE sqlite_schema;
#> INSERT INTO sqlite_stat1 VALUES('order','order','1 1');
#> INSERT INTO sqlite_stat1 VALUES('t','i','2 1');
#> DELETE FROM sqlite_sequence;
#> INSERT INTO sqlite_sequence VALUES('t',2);
#> CREATE INDEX i on t(s);
#> CREATE VIEW v as select * from t;
#> CREATE TRIGGER g after delete on t begin select 1; end;
#> COMMIT;

### the options of .dump
sqlite3 a.db "create table t(x); create table u(id integer primary key autoincrement, y); create index ti on t(x); insert into t(rowid, x) values (5, 'a' || char(10)); insert into u values (1, 2)"
sqlite3 a.db '.dump t' '.dump --data-only' '.dump --preserve-rowids --nosys --newlines t u' '.dump nope'
sqlite3 a.db '.dump --nope'
#> PRAGMA foreign_keys=OFF;
#> BEGIN TRANSACTION;
#> CREATE TABLE t(x);
#> INSERT INTO t VALUES(replace('a\n','\n',char(10)));
#> COMMIT;
#> INSERT INTO t VALUES(replace('a\n','\n',char(10)));
#> INSERT INTO u VALUES(1,2);
#> INSERT INTO sqlite_sequence VALUES('u',1);
#> PRAGMA foreign_keys=OFF;
#> BEGIN TRANSACTION;
#> CREATE TABLE t(x);
#> INSERT INTO t(rowid,x) VALUES(5,'a
#> ');
#> CREATE TABLE u(id integer primary key autoincrement, y);
#> INSERT INTO u VALUES(1,2);
#> COMMIT;
#> PRAGMA foreign_keys=OFF;
#> BEGIN TRANSACTION;
#> COMMIT;
#! Unknown option "--nope" on ".dump"
#? 1

### a dump keeps every real exactly
sqlite3 a.db 'create table t(x); insert into t values (0.1), (0.1 + 0.2), (1e-300), (1.7976931348623157e308), (1.0 / 3), (1e18), (1e19), (19.99)'
sqlite3 a.db .dump | sqlite3 b.db
sqlite3 b.db 'select count(*) from t where x in (0.1, 0.1 + 0.2, 1.0 / 3, 1e18, 1e19, 19.99) and typeof(x) = "real"'
#> 6

### a dump restores a virtual table
sqlite3 a.db "create virtual table f using fts5(body); insert into f values ('quick fox')"
sqlite3 a.db .dump | grep -v "^INSERT INTO f_"
sqlite3 a.db .dump | sqlite3 b.db; sqlite3 b.db "select * from f where f match 'fox'"
#> PRAGMA foreign_keys=OFF;
#> BEGIN TRANSACTION;
#> PRAGMA writable_schema=ON;
#> INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','f','f',0,'CREATE VIRTUAL TABLE f using fts5(body)');
#> CREATE TABLE IF NOT EXISTS 'f_data'(id INTEGER PRIMARY KEY, block BLOB);
#> CREATE TABLE IF NOT EXISTS 'f_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
#> CREATE TABLE IF NOT EXISTS 'f_content'(id INTEGER PRIMARY KEY, c0);
#> CREATE TABLE IF NOT EXISTS 'f_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
#> CREATE TABLE IF NOT EXISTS 'f_config'(k PRIMARY KEY, v) WITHOUT ROWID;
#> PRAGMA writable_schema=OFF;
#> COMMIT;
#> quick fox

### .read nests, and counts lines for each file
printf 'select 2;\nselect x;\n' > inner.sql; printf 'select 1;\n.read inner.sql\nselect y;\n' > outer.sql
sqlite3 :memory: '.read outer.sql' 'select 3'; echo $?
sqlite3 :memory: '.read nope.sql'; echo $?
sqlite3 :memory: '.read'; echo $?
echo '.read self.sql' > self.sql; sqlite3 < self.sql; echo $?
#> 1
#> 2
#> 1
#> 1
#> 1
#> 1
#! Parse error near line 2: no such column: x
#!   select x;
#!          ^--- error here
#! Parse error near line 3: no such column: y
#!   select y;
#!          ^--- error here
#! Error: cannot open "nope.sql"
#! Usage: .read FILE
#! Input nesting limit (25) reached at line 1. Check recursion.

### .output and .once
sqlite3 <<'SQL'
.output a.txt
select 1;
.print two
.output
select 3;
.once b.txt
select 4; select 5;
select 6;
.once --bom c.txt
.print seven
.output stderr
select 8;
.output stdout
.output no/d.txt
select 9;
SQL
echo $?; head a.txt b.txt; od -c c.txt
#> 3
#> 6
#> 9
#> 1
#> ==> a.txt <==
#> 1
#> two
#>
#> ==> b.txt <==
#> 4
#> 5
#> 0000000 357 273 277   s   e   v   e   n  \n
#> 0000011
#! 8
#! Error: cannot open "no/d.txt"
#! Error: cannot write to "no/d.txt"

### .once in the arguments
sqlite3 :memory: '.headers on' '.mode csv' '.once out.csv' 'select 1 a' ; cat out.csv
sqlite3 :memory: '.output /dev/null' 'select 1' '.output /dev/stdout' 'select 2'
#>$'a\r\n'
#>$'1\r\n'
#> 2

### a file that was just written can be read
printf '%s\n' '.once gen.sql' "select 'select 42;';" '.read gen.sql' | sqlite3
#> 42

### the words of a dot-command
sqlite3 <<'SQL'
.print a   "b  c" 'd\te' "f\tg\"\101" h\ni
.print
.  print x
.
.headers maybe
.headers yes
select 1 a;
.headers 0
select 1 a;
SQL
#> a b  c d\te f	g"A h
#> i
#>
#> x
#> a
#> 1
#> 1
#! ERROR: Not a boolean value: "maybe". Assuming "no".

### wrong dot-commands
for command in .nope .headers .separator .nullvalue .bail .echo .changes '.indexes a b' '.schema a b' '.schema --nope' '.mode csv;' .cd '.cd nope' .backup .restore; do
  sqlite3 :memory: "$command"; echo $?
done
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#> 1
#! Error: unknown command or invalid arguments:  "nope". Enter ".help" for help
#! Usage: .headers on|off
#! Usage: .separator COL ?ROW?
#! Usage: .nullvalue STRING
#! Usage: .bail on|off
#! Usage: .echo on|off
#! Usage: .changes on|off
#! Usage: .indexes ?LIKE-PATTERN?
#! Usage: .schema ?--indent? ?--nosys? ?LIKE-PATTERN?
#! Unknown option: "--nope"
#! Error: mode should be one of: ascii box column csv html insert json line list markdown qbox quote table tabs tcl
#! Usage: .cd DIRECTORY
#! Cannot change to directory "nope"
#! missing FILENAME argument on .backup
#! Usage: .restore ?DB? FILE

### .changes
printf '%s\n' '.changes on' 'create table t(x);' 'insert into t values (1), (2);' 'delete from t where x = 1;' | sqlite3
#> changes: 0   total_changes: 0
#> changes: 2   total_changes: 2
#> changes: 1   total_changes: 3

### .databases and .open
sqlite3 a.db .databases 'create table a(x)' '.open b.db' 'create table b(x)' .tables '.open --readonly a.db' .databases .tables '.open --new b.db' .tables .open .databases
sqlite3 :memory: '.open no/c.db' 'select 1'; echo $?
#> main: /home/user/a.db r/w
#> b
#> main: /home/user/a.db r/o
#> a
#> main: "" r/w
#> 1
#> 0
#! Error: unable to open database "no/c.db": unable to open database file

### .backup, .save and .restore
sqlite3 :memory: 'create table t(x); insert into t values (1)' '.backup a.db' 'insert into t values (2)' '.save b.db' '.restore a.db' 'select count(*) from t'
sqlite3 b.db '.backup main a.db'; sqlite3 a.db 'select count(*) from t'
sqlite3 a.db '.backup no/c.db'; echo $?
seq 1000 > text; sqlite3 a.db '.restore text'; echo $?
#> 1
#> 2
#> 1
#> 1
#! Error: cannot open "no/c.db"
#! Error: file is not a database

### .parameter
sqlite3 <<'SQL'
select :a is null;
.parameter set :a 5
.parameter set @name "'O''Neil'"
.param set $word hello
.param set ?1 1.5
select :a + 1, @name, $word, typeof(:a);
select ?;
.parameter list
.parameter unset :a
select :a is null;
.parameter clear
.parameter list
SQL
#> 1
#> 6|O'Neil|hello|integer
#> 1.5
#> $word 'hello'
#> :a    5
#> ?1    1.5
#> @name 'O''Neil'
#> 1

### .show
sqlite3 a.db '.mode csv' '.width 3 -4' '.nullvalue -' .show '.mode box' .show
#>         echo: off
#>          eqp: off
#>      explain: auto
#>      headers: off
#>         mode: csv
#>    nullvalue: "-"
#>       output: stdout
#> colseparator: ","
#> rowseparator: "\r\n"
#>        stats: off
#>$'       width: 3 -4 \n'
#>     filename: a.db
#>         echo: off
#>          eqp: off
#>      explain: auto
#>      headers: off
#>         mode: box --wrap 60 --wordwrap off --noquote
#>    nullvalue: "-"
#>       output: stdout
#> colseparator: ","
#> rowseparator: "\r\n"
#>        stats: off
#>$'       width: 3 -4 \n'
#>     filename: a.db

### .cd
mkdir d; sqlite3 a.db 'create table t(x)' '.cd d' '.once out' 'select 1' 'insert into t values (1)'; find . -type f | sort
#> ./a.db
#> ./d/out

### .eqp
sqlite3 :memory: 'create table t(a)' '.eqp on' 'select count(*) from t' '.eqp off' 'select 1'
#> QUERY PLAN
#> `--SCAN t
#> 0
#> 1

### .timeout sets the busy timeout
sqlite3 :memory: '.timeout 250' 'pragma busy_timeout' 'pragma busy_timeout = 7'
#> 250
#> 7
