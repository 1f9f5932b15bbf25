### the user
whoami; id; id -u; id -gn; id -G; id root; id -un 0 1000; groups; groups root; id -uz
#> user
#> uid=1000(user) gid=1000(user) groups=1000(user)
#> 1000
#> user
#> 1000
#> uid=0(root) gid=0(root) groups=0(root)
#> root
#> user
#> user
#> root : root
#>$'1000\x00'

### mistakes about users
id nobody-here; id -n; id -ug; id -z; groups nobody-here; whoami x
#! id: ‘nobody-here’: no such user
#! id: cannot print only names or real IDs in default format
#! id: cannot print "only" of more than one choice
#! id: option --zero not permitted in default format
#! groups: ‘nobody-here’: no such user
#! whoami: extra operand ‘x’
#! Try 'whoami --help' for more information.
#? 1

### the machine
uname; uname -sn; uname -mo; uname -p; arch; hostname; hostname -s; hostname other; uname x
#> Linux
#> Linux bashkit
#> x86_64 GNU/Linux
#> unknown
#> x86_64
#> bashkit
#> bashkit
#! hostname: you must be root to change the host name
#! uname: extra operand ‘x’
#! Try 'uname --help' for more information.
#? 1

### the machine is the same on every host
uname -a; nproc; logname
#~ Nothing of the host shows through.
#> Linux bashkit 6.1.0 #1 SMP Bashkit x86_64 GNU/Linux
#> 1
#> user

### OpenMP's variables set the number of processors
OMP_NUM_THREADS=8 nproc --ignore=2; OMP_NUM_THREADS=8 OMP_THREAD_LIMIT=3 nproc; nproc --ignore=999; nproc --ignore=x
#> 6
#> 3
#> 1
#! nproc: invalid number: ‘x’
#? 1

### there is no terminal
tty; tty -s; echo $?; TERM=xterm clear; TERM=xterm clear -x
#> not a tty
#> 1
#>$'\e[H\e[2J\e[3J\e[H\e[2J'

### printenv
a=é b= printenv a b; x=1; printenv x; echo $?; env -i a=1 b=2 printenv -0
#> é
#>
#> 1
#>$'a=1\x00b=2\x00'
