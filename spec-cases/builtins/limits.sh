### umask
umask 027; umask; umask -S; umask g-x,o+r; umask -p; touch f; stat -c %a f; umask 8; umask u=q; umask q
#> 0027
#> u=rwx,g=rx,o=
#> umask 0033
#> 644
#! bash: line 1: umask: 8: octal number out of range
#! bash: line 1: umask: `q': invalid symbolic mode character
#! bash: line 1: umask: `q': invalid symbolic mode operator
#? 1

### ulimit
ulimit -c 0 -n 100; ulimit -Sn 50; ulimit -n -c; (ulimit -n 20); ulimit -Hn; ulimit -n 200; ulimit -Sn 200; ulimit -n x; ulimit -z
#> open files                          (-n) 50
#> core file size              (blocks, -c) 0
#> 100
#! bash: line 1: ulimit: open files: cannot modify limit: Operation not permitted
#! bash: line 1: ulimit: open files: cannot modify limit: Invalid argument
#! bash: line 1: ulimit: x: invalid number
#! bash: line 1: ulimit: -z: invalid option
#! ulimit: usage: ulimit [-SHabcdefiklmnpqrstuvxPRT] [limit]
#? 2
