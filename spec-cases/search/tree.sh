### a drawing and its counts
mkdir -p d/e d/é; touch d/e/f d/.h 'd/a b'; ln -s e d/l; tree; tree -a --dirsfirst --charset ascii d; tree -d --noreport; tree -L 1 -F d; tree -fi d/
#> .
#> └── d
#>     ├── a b
#>     ├── e
#>$'    │\xc2\xa0\xc2\xa0 └── f\n'
#>     ├── l -> e
#>     └── é
#>
#> 5 directories, 2 files
#> d
#> |-- e
#> |   `-- f
#> |-- l -> e
#> |-- é
#> |-- .h
#> `-- a b
#>
#> 4 directories, 3 files
#> .
#> └── d
#>     ├── e
#>     ├── l -> e
#>     └── é
#> d/
#> ├── a b
#> ├── e/
#> ├── l -> e/
#> └── é/
#>
#> 4 directories, 1 file
#> d
#> d/a b
#> d/e
#> d/e/f
#> d/l -> e
#> d/é
#>
#> 4 directories, 2 files

### patterns and pruning
mkdir -p a/node_modules b c; touch a/x.c a/y.h b/z.o; tree -I 'node_modules|*.o'; tree -P '*.c' --prune; tree -P b --matchdirs --prune
#> .
#> ├── a
#>$'│\xc2\xa0\xc2\xa0 ├── x.c\n'
#>$'│\xc2\xa0\xc2\xa0 └── y.h\n'
#> ├── b
#> └── c
#>
#> 4 directories, 2 files
#> .
#> └── a
#>     └── x.c
#>
#> 2 directories, 1 file
#> .
#> └── b
#>     └── z.o
#>
#> 2 directories, 1 file

### details
printf '%1500s' > f; touch -d 2020-01-01 f; tree -pugsD | tail -n +2; tree -h | tail -n +2; tree --timefmt %F -Q | tail -n +2
#> └── [-rw-r--r-- user     user            1500 Jan  1  2020]  f
#>
#> 1 directory, 1 file
#> └── [1.5K]  f
#>
#> 1 directory, 1 file
#> └── [2020-01-01]  "f"
#>
#> 1 directory, 1 file

### JSON and XML
mkdir -p d/e; touch 'd/"f"'; ln -s e d/l; tree -J d; tree -X d; tree -Ji --noreport d
#> [
#>   {"type":"directory","name":"d","contents":[
#>     {"type":"file","name":"\"f\""},
#>     {"type":"directory","name":"e"},
#>     {"type":"link","name":"l","target":"e"}
#>   ]}
#> ,
#>   {"type":"report","directories":3,"files":1}
#> ]
#> <?xml version="1.0" encoding="UTF-8"?>
#> <tree>
#>   <directory name="d">
#>     <file name="&quot;f&quot;"></file>
#>     <directory name="e"></directory>
#>     <link name="l" target="e"></link>
#>   </directory>
#>   <report>
#>     <directories>3</directories>
#>     <files>1</files>
#>   </report>
#> </tree>
#> [{"type":"directory","name":"d","contents":[{"type":"file","name":"\"f\""},{"type":"directory","name":"e"},{"type":"link","name":"l","target":"e"}]}]

### trouble
mkdir -p empty d/locked; chmod 0 d/locked; tree empty; tree nope; echo $?; tree d; echo $?; tree -L 0
#> empty
#>
#> 0 directories, 0 files
#> nope  [error opening dir]
#>
#> 0 directories, 0 files
#> 2
#> d
#> └── locked  [error opening dir]
#>
#> 2 directories, 0 files
#> 2
#! tree: Invalid level, must be greater than 0.
#? 1

### following symlinks
mkdir -p d/e out; touch out/f; ln -s .. d/e/up; ln -s ../out d/o; tree -l d
#> d
#> ├── e
#>$'│\xc2\xa0\xc2\xa0 └── up -> ..  [recursive, not followed]\n'
#> └── o -> ../out
#>     └── f
#>
#> 4 directories, 1 file

### --gitignore
mkdir -p build src; touch build/x a.log keep.log src/{b.log,c,d}; printf 'build/\n*.log\n!keep.log\n' > .gitignore; echo /c > src/.gitignore; tree --gitignore
#> .
#> ├── keep.log
#> └── src
#>     └── d
#>
#> 2 directories, 2 files
