### .. undoes a symbolic link, unless -P
mkdir -p a/b; ln -s a/b l; cd l; pwd; pwd -P; env pwd; env pwd -L; cd ..; pwd; cd -P l/..; echo $PWD $OLDPWD; cd -; cd //; pwd
#> /home/user/l
#> /home/user/a/b
#> /home/user/a/b
#> /home/user/l
#> /home/user
#> /home/user/a /home/user
#> /home/user
#> //

### CDPATH and cdable_vars
mkdir -p a/b c; CDPATH=:~/a; cd c; cd b; cd ./b; shopt -s cdable_vars; v=/tmp; cd v
#> /home/user/a/b
#> /tmp
#! bash: line 1: cd: ./b: No such file or directory

### cd's mistakes
touch f; mkdir -m 0 d; cd f; cd d; cd nope/..; cd a b; unset HOME OLDPWD; cd; cd -
#! bash: line 1: cd: f: Not a directory
#! bash: line 1: cd: d: Permission denied
#! bash: line 1: cd: nope/..: No such file or directory
#! bash: line 1: cd: too many arguments
#! bash: line 1: cd: HOME not set
#! bash: line 1: cd: OLDPWD not set
#? 1

### the stack
mkdir a b; pushd a; pushd ../b; pushd; pushd +2; pushd -n /tmp; dirs -v; dirs -l -0; popd +1; popd -n; popd; pwd
#> ~/a ~
#> ~/b ~/a ~
#> ~/a ~/b ~
#> ~ ~/a ~/b
#> ~ /tmp ~/a ~/b
#>  0  ~
#>  1  /tmp
#>  2  ~/a
#>  3  ~/b
#> /home/user/b
#> ~ ~/a ~/b
#> ~ ~/b
#> ~/b
#> /home/user/b

### the stack's mistakes
pushd; popd; dirs +1; dirs -lv; popd x; pushd nope; pushd /; pushd +5; dirs +5; dirs -c; dirs
#> / ~
#> /
#! bash: line 1: pushd: no other directory
#! bash: line 1: popd: directory stack empty
#! bash: line 1: dirs: directory stack empty
#! bash: line 1: dirs: -lv: invalid number
#! dirs: usage: dirs [-clpv] [+N] [-N]
#! bash: line 1: popd: x: invalid argument
#! popd: usage: popd [-n] [+N | -N]
#! bash: line 1: pushd: nope: No such file or directory
#! bash: line 1: pushd: +5: directory stack index out of range
#! bash: line 1: dirs: 5: directory stack index out of range
