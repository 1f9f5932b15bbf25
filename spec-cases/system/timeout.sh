### the status tells whether time ran out
timeout 5 sh -c 'exit 3'; echo $?; timeout 0.05 sleep 5; echo $?; timeout --preserve-status 0.05 sleep 5; echo $?; timeout 0 true
#> 3
#> 124
#> 143

### the whole group is signalled
timeout 0.05 sh -c '(sleep 0.2; echo late) & wait'; sleep 0.3; echo done
#> done

### a busy loop is stopped, and a trap runs
timeout -v -s INT 0.1 bash -c 'trap "echo caught; exit" INT; while :; do :; done'
#> caught
#! timeout: sending signal INT to command ‘bash’
#? 124

### -k follows with KILL
(timeout -k 0.05 0.1 bash -c 'trap "" TERM; sleep 5'; echo $?) 2>/dev/null
#> 137

### a signal is passed on
timeout 0.1 timeout 5 sleep 5
#? 124

### mistakes
timeout x true; timeout -s NOPE 1 true; timeout 1; echo $?; timeout 1 nope; echo $?; sleep x 1 y
#> 125
#> 127
#! timeout: invalid time interval ‘x’
#! Try 'timeout --help' for more information.
#! timeout: ‘NOPE’: invalid signal
#! Try 'timeout --help' for more information.
#! Try 'timeout --help' for more information.
#! timeout: failed to run command ‘nope’: No such file or directory
#! sleep: invalid time interval ‘x’
#! sleep: invalid time interval ‘y’
#! Try 'sleep --help' for more information.
#? 1
