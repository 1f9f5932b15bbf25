# Whole idioms, as they turn up in real scripts.

### parse long options by hand
set -- -v --out=a.txt --level 3 in1 -- -in2
files=()
while (($#)); do
  case $1 in
    -v) verbose=1 ;;
    --out=*) out=${1#*=} ;;
    --level) level=${2:?}; shift ;;
    --) shift; files+=("$@"); break ;;
    *) files+=("$1") ;;
  esac
  shift
done
declare -p verbose out level files
#> declare -- verbose="1"
#> declare -- out="a.txt"
#> declare -- level="3"
#> declare -a files=([0]="in1" [1]="-in2")

### parse short options with getopts
main() {
  local OPTIND opt
  while getopts :vn: opt; do
    case $opt in v) echo verbose ;; n) echo "n=$OPTARG" ;; *) echo "bad -$OPTARG" ;; esac
  done
  shift $((OPTIND - 1)); echo "rest: $*"
}
main -vn5 a; main -x b
#> verbose
#> n=5
#> rest: a
#> bad -x
#> rest: b

### strict mode with a cleanup and a die function
set -euo pipefail; IFS=$'\n\t'
die() { printf 'error: %s\n' "$*" >&2; exit 2; }
mkdir work; trap 'rm -rf work; echo "cleaned $(ls | wc -l)"' EXIT
[[ -f work/config ]] || die "no config"
#> cleaned 0
#! error: no config
#? 2

### count words in an associative array
declare -A count
for word in the cat and the dog and the bird; do ((count[$word]++)); done
for word in "${!count[@]}"; do printf '%d %s\n' "${count[$word]}" "$word"; done | sort -k1,1nr -k2
#> 3 the
#> 2 and
#> 1 bird
#> 1 cat
#> 1 dog

### read a last line that has no newline
printf ' a\\b \nlast' > f
while IFS= read -r line || [[ -n $line ]]; do echo "[$line]"; done < f
#> [ a\b ]
#> [last]

### total a column of a CRLF file
printf 'item,qty\r\nnut,3\r\nbolt,4\r\n' > f.csv
{ read -r; while IFS=, read -r item qty; do ((total += ${qty%$'\r'})); done; } < f.csv; echo $total
#> 7

### parse an INI file
declare -A config
while IFS= read -r line; do
  if [[ $line =~ ^\[(.+)\]$ ]]; then section=${BASH_REMATCH[1]}
  elif [[ $line =~ ^([a-z]+)[[:space:]]*=[[:space:]]*(.*)$ ]]; then config[$section.${BASH_REMATCH[1]}]=${BASH_REMATCH[2]}
  fi
done <<'END'
; comment
[db]
host = local host
port=5432
END
echo "${config[db.host]}:${config[db.port]}"
#> local host:5432

### load a dotenv file
printf '# settings\nNAME="my app"\nURL=db://$NAME\n' > .env
set -a; source .env; set +a; env | grep -E '^(NAME|URL)=' | sort
#> NAME=my app
#> URL=db://my app

### trim blanks with parameter operators
v=$' \t a b \n'; v=${v#"${v%%[![:space:]]*}"}; v=${v%"${v##*[![:space:]]}"}; echo "[$v]"
#> [a b]

### join and split on a delimiter
join() { local IFS=$1; shift; echo "$*"; }; IFS=/ read -ra parts <<< 'a/b c/d'; join , "${parts[@]}"
#> a,b c,d

### compare version numbers
newer() { local -a a b; IFS=. read -ra a <<< "$1"; IFS=. read -ra b <<< "$2"
  for i in 0 1 2; do ((10#${a[i]:-0} != 10#${b[i]:-0})) && { ((10#${a[i]:-0} > 10#${b[i]:-0})); return; }; done; return 1; }
newer 1.10 1.09.5 && echo yes; newer 2.0 2.0.0 || echo no
#> yes
#> no

### retry until a command succeeds
flaky() { ((++tries >= 3)); }
retry() { local n=0; until "$@"; do ((++n < 5)) || return 1; echo "retry $n" >&2; sleep 0.01; done; }
retry flaky && echo "ok after $tries"
#> ok after 3
#! retry 1
#! retry 2

### run jobs in parallel and collect their statuses
for n in 0 1 2; do (echo "job $n" > $n.out; exit $n) & pids[n]=$!; done
for n in "${!pids[@]}"; do wait "${pids[n]}" && echo "$(<$n.out) ok" || echo "job $n failed with $?"; done
#> job 0 ok
#> job 1 failed with 1
#> job 2 failed with 2

### walk a tree with awkward names
mkdir -p 'a b/c'; touch 'a b/-x' 'a b/c/y*' z
walk() { local p; for p in "$1"/*; do [[ -e $p ]] || continue; echo "$2${p##*/}"; [[ -d $p ]] && walk "$p" "$2  "; done; :; }
walk . ''
#> a b
#>   -x
#>   c
#>     y*
#> z

### read names separated by NUL
while IFS= read -r -d '' name; do printf '%q\n' "$name"; done < <(printf '%s\0' 'a b' $'c\nd')
#> a\ b
#> $'c\nd'

### write a script with a here-document and run it
cat > greet.sh <<'END'
#!/usr/bin/env bash
set -euo pipefail
here=$(cd "${BASH_SOURCE[0]%/*}" && pwd)
main() { echo "hello ${1:-world} from $here"; }
if [[ ${BASH_SOURCE[0]} == "$0" ]]; then main "$@"; fi
END
chmod +x greet.sh; ./greet.sh; source ./greet.sh; main you
#> hello world from /home/user
#> hello you from /home/user

### capture stderr and the status while stdout passes through
job() { echo out; echo err >&2; return 3; }; { err=$(job 2>&1 >&3); status=$?; } 3>&1; echo "$status $err"
#> out
#> 3 err

### print a table with a rule
printf -v rule '%*s' 14 ''; printf '%-8s%6s\n' name size; echo "${rule// /-}"
for row in a:5 long:1234; do printf '%-8s%3d.%02d\n' "${row%:*}" $((${row#*:} / 100)) $((${row#*:} % 100)); done
#> name      size
#> --------------
#> a         0.05
#> long     12.34

### escape a string for JSON
s=$'say "hi"\\\n\tbye'; s=${s//\\/\\\\}; s=${s//\"/\\\"}; s=${s//$'\n'/\\n}; s=${s//$'\t'/\\t}; echo "{\"text\": \"$s\"}"
#> {"text": "say \"hi\"\\\n\tbye"}

### percent-encode bytes
encode() { local LC_ALL=C i c; for ((i = 0; i < ${#1}; i++)); do c=${1:i:1}; case $c in [a-zA-Z0-9]) printf %s "$c" ;; *) printf %%%02X "'$c" ;; esac; done; echo; }
encode 'a b/é'
#> a%20b%2F%C3%A9

### fill in a template
name=Ada; place='R&D'; text='Hi {{name}} of {{place}}'
for key in name place; do text=${text//"{{$key}}"/"${!key}"}; done; echo "$text"
#> Hi Ada of R&D

### sort an array through mapfile
a=(pear 'big fig' apple pear); mapfile -t a < <(printf '%s\n' "${a[@]}" | sort -u); declare -p a
#> declare -a a=([0]="apple" [1]="big fig" [2]="pear")

### dispatch on a subcommand
cmd_add() { echo $(($1 + $2)); }
run() { if declare -F "cmd_$1" > /dev/null; then "cmd_$1" "${@:2}"; else echo "unknown: $1" >&2; return 64; fi; }
run add 2 3; run sub 2 3
#> 5
#! unknown: sub
#? 64

### search a graph with a queue
declare -A edges=([a]='b c' [b]=d [c]='d a' [d]=e) depth=([a]=0); queue=(a)
while ((${#queue[@]})); do
  node=${queue[0]}; queue=("${queue[@]:1}"); echo "$node ${depth[$node]}"
  for next in ${edges[$node]}; do [[ -v depth[$next] ]] || { depth[$next]=$((depth[$node] + 1)); queue+=("$next"); }; done
done
#> a 0
#> b 1
#> c 1
#> d 2
#> e 3
