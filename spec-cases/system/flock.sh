### a lock on a descriptor lasts until it is closed or given up
exec 9>lock; flock -n 9 && echo got
flock -n lock echo no; echo $?
flock -u 9; flock lock -c 'echo free'
flock 9; exec 9>&-; flock -n lock echo closed
#> got
#> 1
#> free
#> closed

### shared locks keep out only exclusive ones
flock -s lock flock -sn lock echo both
flock -s lock flock -w .05 -E 7 lock echo no; echo $?
#> both
#> 7

### a second taker waits
(flock 9; touch held; sleep .1; echo first) 9>lock &
until [ -e held ]; do sleep .01; done
flock lock echo second; wait
#> first
#> second

### mistakes
flock 7; echo $?; flock x; echo $?; flock no/lock true; echo $?; flock lock nope; echo $?
#> 65
#> 64
#> 66
#> 69
#! flock: 7: Bad file descriptor
#! flock: bad file descriptor: 'x'
#! flock: cannot open lock file no/lock: No such file or directory
#! flock: failed to execute nope: No such file or directory
