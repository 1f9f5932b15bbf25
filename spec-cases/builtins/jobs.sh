### a status is kept until a plain wait
(exit 3) & p=$!; wait $p; echo $?; wait $p; echo $?; wait; wait $p 2>/dev/null; echo $?; wait x %3 1
#> 3
#> 3
#> 127
#! bash: line 1: wait: `x': not a pid or valid job spec
#! bash: line 1: wait: %3: no such job
#! bash: line 1: wait: pid 1 is not a child of this shell
#? 127

### wait -n takes the first to end
(sleep .4; exit 2) & (sleep .1; exit 3) & p=$!; wait -n -p who; echo $? $((who == p)); wait -n; echo $?; wait -n; echo $?
#> 3 1
#> 2
#> 127

### a trapped signal cuts wait short
trap 'echo trapped' USR1; sleep 5 & p=$!; (sleep .1; kill -USR1 $$) & wait $p; echo $?; kill $p; wait $p; echo $?
#> trapped
#> 138
#> 143

### jobs and their specs
sleep 5 & sleep 6 | cat & sleep .1; jobs; jobs %- '%?6' %9; jobs -p | wc -l; (jobs); kill %1 %2; wait
#> [1]-  Running                 sleep 5 &
#> [2]+  Running                 sleep 6 | cat &
#> [1]-  Running                 sleep 5 &
#> [2]+  Running                 sleep 6 | cat &
#> 2
#! bash: line 1: jobs: %9: no such job

### disown
sleep 5 & disown; jobs; wait; kill $!; disown
#! bash: line 1: disown: current: no such job
#? 1

### kill lists and translates signals
kill -l | tail -3; kill -l 0 130 int x; env kill -l; env kill -L; trap -l | head -1
#> 53) SIGRTMAX-11	54) SIGRTMAX-10	55) SIGRTMAX-9	56) SIGRTMAX-8	57) SIGRTMAX-7
#> 58) SIGRTMAX-6	59) SIGRTMAX-5	60) SIGRTMAX-4	61) SIGRTMAX-3	62) SIGRTMAX-2
#>$'63) SIGRTMAX-1\t64) SIGRTMAX\t\n'
#> EXIT
#> INT
#> 2
#> HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT
#> CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS
#>  1 HUP      2 INT      3 QUIT     4 ILL      5 TRAP     6 ABRT     7 BUS
#>  8 FPE      9 KILL    10 USR1    11 SEGV    12 USR2    13 PIPE    14 ALRM
#> 15 TERM    16 STKFLT  17 CHLD    18 CONT    19 STOP    20 TSTP    21 TTIN
#> 22 TTOU    23 URG     24 XCPU    25 XFSZ    26 VTALRM  27 PROF    28 WINCH
#>$'29 POLL    30 PWR     31 SYS     \n'
#>  1) SIGHUP	 2) SIGINT	 3) SIGQUIT	 4) SIGILL	 5) SIGTRAP
#! bash: line 1: kill: x: invalid signal specification

### mistakes
kill; kill x %3 99999; kill -x 1; kill -s; env kill 99999; fg; bg; suspend; logout
#! kill: usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]
#! bash: line 1: kill: x: arguments must be process or job IDs
#! bash: line 1: kill: %3: no such job
#! bash: line 1: kill: (99999) - No such process
#! bash: line 1: kill: x: invalid signal specification
#! bash: line 1: kill: -s: option requires an argument
#! kill: (99999): No such process
#! bash: line 1: fg: no job control
#! bash: line 1: bg: no job control
#! bash: line 1: suspend: cannot suspend: no job control
#! bash: line 1: logout: not login shell: use `exit'
#? 1
