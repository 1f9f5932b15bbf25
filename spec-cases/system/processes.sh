### nice adds up
nice; nice nice; nice -n 3 nice -4 nice; nice -n 99 nice; nice -n -1 nice; nice -n x true; nice -n 1; nice nope
#> 0
#> 10
#> 7
#> 19
#> 0
#! nice: cannot set niceness: Permission denied
#! nice: invalid adjustment ‘x’
#! nice: a command must be given with an adjustment
#! Try 'nice --help' for more information.
#! nice: ‘nope’: No such file or directory
#? 127

### nohup ignores hangups
nohup bash -c 'kill -HUP $$; echo alive'; nohup; echo $?; nohup nope; echo $?; nohup /tmp
#> alive
#> 125
#> 127
#! nohup: missing operand
#! Try 'nohup --help' for more information.
#! nohup: failed to run command 'nope': No such file or directory
#! nohup: failed to run command '/tmp': Permission denied
#? 126

### stdbuf runs its command
echo a | stdbuf -oL -e0 cat; stdbuf cat; stdbuf -iL cat; stdbuf -ox cat; stdbuf -o0 nope
#> a
#! stdbuf: you must specify a buffering mode option
#! Try 'stdbuf --help' for more information.
#! stdbuf: line buffering stdin is meaningless
#! Try 'stdbuf --help' for more information.
#! stdbuf: invalid mode ‘x’
#! stdbuf: failed to run command ‘nope’: No such file or directory
#? 127

### sync checks its operands
sync; sync .; sync nope; sync -d
#! sync: error opening 'nope': No such file or directory
#! sync: --data needs at least one argument
#? 1

### ps finds a job
sleep 5 & job=$!; sleep 0.1
ps -p $job -o comm=; ps -o stat,user,args -p $job; ps -C sleep -o args=; ps aux | grep -c ' [s]leep 5$'
kill $job; wait; ps -p $job
#> sleep
#> STAT USER     COMMAND
#> S    user     sleep 5
#> sleep 5
#> 1
#>     PID TTY          TIME CMD
#? 1

### the headings of ps
ps | head -1; ps -ef | head -1; ps aux --sort=-%mem | head -1; ps ax | head -1; ps -eo pid,ppid,comm,%cpu,cmd | head -1
#>     PID TTY          TIME CMD
#> UID          PID    PPID  C STIME TTY          TIME CMD
#> USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
#>     PID TTY      STAT   TIME COMMAND
#>     PID    PPID COMMAND         %CPU CMD

### watch prints each run in turn
watch -t -g -n 0.1 'echo >> a; wc -l < a'; watch -t -e -x false
#~ The real one draws on a terminal.
#> 1
#> 2
#? 8
