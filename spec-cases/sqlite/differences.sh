Where sqlite3 differs on purpose. docs/sqlite.md gives the reasons.

### ATTACH is refused, and makes no file
sqlite3 a.db "attach 'b.db' as b"; echo $?; ls
#~ a run has one database
#> 23
#> a.db
#! Error: in prepare, ATTACH is not allowed in this sandbox (23)

### a resource PRAGMA can be read, and not set
for name in cache_size MMAP_SIZE main.max_page_count hard_heap_limit temp_store threads; do
  sqlite3 :memory: "pragma $name = 1" 2>&1
done
sqlite3 :memory: 'pragma threads'
#~ the host sets the limits
#> Error: in prepare, setting PRAGMA cache_size is not allowed in this sandbox (23)
#> Error: in prepare, setting PRAGMA mmap_size is not allowed in this sandbox (23)
#> Error: in prepare, setting PRAGMA max_page_count is not allowed in this sandbox (23)
#> Error: in prepare, setting PRAGMA hard_heap_limit is not allowed in this sandbox (23)
#> Error: in prepare, setting PRAGMA temp_store is not allowed in this sandbox (23)
#> Error: in prepare, setting PRAGMA threads is not allowed in this sandbox (23)
#> 0

### it starts no other program
sqlite3 :memory: '.shell echo hi'; sqlite3 :memory: '.load x'; sqlite3 :memory: '.once |cat'; sqlite3 -zip a.zip
#~ what a script runs stays visible to analyze()
#! Error: .shell is not supported
#! Error: .load is not supported
#! Error: pipes are not supported here: use the shell's own, with /dev/stdin or /dev/stdout
#! sqlite3: Error: -zip is not supported
#? 1

### a dump keeps text with a NUL in it
sqlite :memory: "create table t as select 'a' || char(0) || 'b' x" .dump | sqlite -cmd '.read /dev/stdin' :memory: 'select hex(x), typeof(x) from t'
#~ sqlite3 3.40 loses the rest of the text
#> 610062|text

### a misused dot-command is an error on stderr
sqlite3 :memory: '.import a.csv'; sqlite3 :memory: '.mode box --nope'
#~ sqlite3 prints its help on stdout, and takes --nope for a table
#! ERROR: missing TABLE argument. Usage:
#! .import ?OPTION?... FILE TABLE
#! unknown option: --nope
#? 1

### a whole real stays whole in JSON
sqlite3 -json :memory: 'select 685.0 a'
#~ sqlite3 3.40 prints 684.99999999999999999
#> [{"a":685.0}]
