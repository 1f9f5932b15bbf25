### lines and bytes, from either end
seq 12 > n; tail -n2 n; tail -n +11 n; tail -c3 n; tail -c +25 n; tail +12 n; tail -n0 n
#> 11
#> 12
#> 11
#> 12
#> 12
#> 12
#> 12

### a file and a pipe agree beyond one chunk
seq 100000 > n; tail -n 50000 n | head -1; cat n | tail -n 50000 | head -1; cat n | tail -c 200000 | wc -l
#> 50001
#> 50001
#> 33334

### CRLF, NUL and no last newline
printf 'a\r\nb\r\nc' | tail -2; printf 'a\0b\0' | tail -z -n1
#>$'b\r\n'
#>$'cb\x00'

### -f prints what is added, until --pid ends
echo old > log; { sleep 0.2; echo new >> log; } & tail -s 0.05 -f --pid $! log
#> old
#> new

### -f ends when its reader does
echo a > log; { sleep 0.2; echo ready >> log; } & tail -f log | head -2
#> a
#> ready

### -F waits for a file, and follows its replacement
{ sleep 0.2; echo one > log; sleep 0.3; echo two > new; mv new log; sleep 0.3; } & tail -s 0.05 -F --pid $! log 2>/dev/null
#> one
#> two
#? 1

### -f does not follow a pipe, and needs a file
echo a | tail -f; tail -f nope
#> a
#! tail: cannot open 'nope' for reading: No such file or directory
#! tail: no files remaining
#? 1

### errors
tail -n x; tail -1 a b; tail nope
#! tail: invalid number of lines: ‘x’
#! tail: option used in invalid context -- 1
#! tail: cannot open 'nope' for reading: No such file or directory
#? 1
