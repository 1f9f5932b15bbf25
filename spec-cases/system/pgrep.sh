### processes are found by name or command line, and signalled
sleep 5 & first=$!
sleep 6 & sleep .1
pgrep -c sleep; pgrep -xa sleep | cut -d' ' -f2-; pgrep -l -P $$ '^sl' | cut -d' ' -f2
[ "$(pgrep -o sleep)" = $first ] && echo oldest
pkill -TERM -fx 'sleep 5'; wait $first; echo $?
pkill -c sleep; wait; pgrep sleep; echo $?
#> 2
#> sleep 5
#> sleep 6
#> sleep
#> sleep
#> oldest
#> 143
#> 1
#> 1

### something must be asked for
pgrep
#! pgrep: no matching criteria specified
#! Try `pgrep --help' for more information.
#? 2
