### a pipeline's status is its last stage's
false | true; echo $?; true | (exit 3); echo $?
#> 0
#> 3

### PIPESTATUS holds every stage until the next command
(exit 2) | true | (exit 4); echo "${PIPESTATUS[@]}"; echo "${PIPESTATUS[@]}"; ! false; echo $? $PIPESTATUS
#> 2 0 4
#> 0
#> 0 1

### pipefail gives the last failure
set -o pipefail; (exit 2) | (exit 3) | true; echo $?
#> 3

### a builtin writer dies when its reader leaves
while :; do echo y; done | head -1; echo "${PIPESTATUS[@]}"
#> y
#> 141 0

### so does a command
set -o pipefail; yes | head -n 1; echo $?; seq 1000000 | head -n 1; echo $?
#> y
#> 141
#> 1
#> 141

### a small output fits in the pipe
set -o pipefail; seq 100 > f; cat f | head -n 1; echo $?
#> 1
#> 0

### with SIGPIPE ignored, a write fails instead
trap '' PIPE; while echo y; do :; done | head -n 1; echo "${PIPESTATUS[@]}"
#> y
#> 0 0
#! bash: line 1: echo: write error: Broken pipe

### |& pipes stderr too
{ echo a; echo b >&2; } |& tr a-z A-Z
#> A
#> B

### every stage is a subshell
x=1; echo 2 | read x; x=3 | cd /; exit | true; echo $x $PWD
#> 1 /home/user

### lastpipe runs the last stage in the shell
shopt -s lastpipe; echo 2 | read x; echo $x
#> 2

### stages run side by side
{ echo go; until [[ -e seen ]]; do sleep 0.01; done; echo done; } | { read -r v; touch seen; cat; }
#> done

### a subshell keeps its changes to itself
v=1; a=(x); (v=2; a+=(y); f() { :; }; cd /; set -f -- p; umask 077; exec > /dev/null); echo $v ${a[@]} $PWD $- $#; umask; type -t f
#> 1 x /home/user hBc 0
#> 0022
#? 1

### a subshell shares the files, and a group shares everything
(echo a > f); { v=1; cd /tmp; }; cat ~/f; echo $v $PWD
#> a
#> 1 /tmp

### exit statuses are taken modulo 256
(exit 256); echo $?; (exit -1); echo $?; (false; exit); echo $?; (exit x); echo $?
#> 0
#> 255
#> 1
#> 2
#! bash: line 1: exit: x: numeric argument required

### a job runs while the shell goes on
{ until [[ -e go ]]; do sleep 0.01; done; echo job; } & echo "shell $?"; touch go; wait
#> shell 0
#> job

### wait gives the status of the job it names
(exit 3) & a=$!; (exit 4) & b=$!; wait $b; echo $?; wait $a; echo $?; false & wait; echo $?
#> 4
#> 3
#> 0

### wait -n takes the next job to finish
(sleep 0.2; exit 1) & (sleep 0.02; exit 2) & wait -n; echo $?; wait -n; echo $?; wait -n; echo $?
#> 2
#> 1
#> 127

### wait refuses a stranger
wait 99999; echo $?; wait %3; echo $?
#> 127
#> 127
#! bash: line 1: wait: pid 99999 is not a child of this shell
#! bash: line 1: wait: %3: no such job

### & covers a whole && list, in a subshell
v=1; v=2 && echo $v & wait; echo $v
#> 2
#> 1

### a job's stdin is empty unless it is redirected
echo data > f; exec < f; cat & wait; cat < f & wait
#> data

### a job is not disturbed by later changes
v=1; { sleep 0.02; echo $v; } & v=2; wait
#> 1

### a killed job has 128 plus the signal
sleep 5 & sleep 0.05; kill $!; wait $!; echo $?; kill -0 $! 2> /dev/null; echo $?
#> 143
#> 1

### jobs lists what is running, and % names it
sleep 5 & sleep 6 & sleep 0.05; jobs; kill %1 %+; wait $!; echo $?; wait
#> [1]-  Running                 sleep 5 &
#> [2]+  Running                 sleep 6 &
#> 143

### a coprocess answers through two descriptors
coproc { read -r v; echo "got $v"; read -r; }; echo hi >&${COPROC[1]}; read -r a <&${COPROC[0]}; echo "$a"; echo >&${COPROC[1]}; wait
#> got hi

### a coprocess can be named, and ends when its input closes
coproc COUNT { wc -l > n; exit 3; }; pid=$COUNT_PID; fd=${COUNT[1]}; seq 3 >&$fd; exec {fd}>&-; wait $pid; echo $? $(<n)
#> 3 3

### time reports on the shell's stderr and keeps the status
{ time false | (exit 3); } 2> t; echo $?; tr 0-9 N < t
#> 3
#>
#> real	NmN.NNNs
#> user	NmN.NNNs
#> sys	NmN.NNNs

### time -p and TIMEFORMAT change the report
{ time -p :; } 2>&1 | tr 0-9 N; TIMEFORMAT='took %0R%%'; time : 2> /dev/null
#> real N.NN
#> user N.NN
#> sys N.NN
#! took 0%

### a command that was found is found anew once the files have changed
PATH=$HOME/bin:$PATH; echo | env wc -l; mkdir bin; echo 'echo mine' > bin/wc; echo | env wc -l
chmod +x bin/wc; echo | env wc -l; rm bin/wc; echo | env wc -l
#> 1
#> 1
#> mine
#> 1
