### a program cannot take an argument of 128 KiB, but a builtin can
long=$(printf %131072s)
/bin/echo "$long"; echo $?
/bin/echo "${long:1}" | wc -c
echo "$long" | wc -c
#> 126
#> 131072
#> 131073
#! bash: line 2: /bin/echo: Argument list too long

### a long text splits in the same way wherever its separators fall
for pad in 65533 65534 65535 65536; do
  text="$(printf %0${pad}d 0) : é b"
  IFS=' :'; set -- $text; unset IFS
  echo $# ${#1} "$2" "$3"
done
#> 3 65533 é b
#> 3 65534 é b
#> 3 65535 é b
#> 3 65536 é b

### a long list keeps its separators
a=({1..9000})
set -- "x${a[@]}y"; echo $# $1 ${4096} ${4097} ${9000}
IFS=,; echo "${a[*]}" | cksum; set -- ${a[*]}; echo $#; joined=${a[@]}; echo ${#joined}
#> 9000 x1 4096 4097 9000y
#> 1629991660 43893
#> 9000
#> 43892

### a long text changes case whole
text=a$(printf 'é%.0s' {1..40000})
echo "${text^^}" | cksum
#> 2330206081 80002

### a large associative array lists its keys in bash's order
declare -A m
for i in {1..9000}; do m[key$i]=; done
echo "${!m[@]}" | cksum
#> 3224362664 70893

### a job keeps the values that it started with
a=(1 2); mkfifo go
{ read < go; echo "${a[@]}"; } &
a+=($(echo 3)); a+=($(echo 4)); a[0]=x
echo > go; wait; echo "${a[@]}"
#> 1 2
#> x 2 3 4
