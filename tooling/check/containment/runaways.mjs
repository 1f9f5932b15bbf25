// Scripts that the sandbox must stop, each with the option that its message names. Never give one to a real shell.

const BIG = "big=$(printf %500000s | tr ' ' a)";

const DEADLINE = {
  "an arithmetic loop with no body to speak of": "for ((;;)); do ((1)); done",
  "a loop inside an EXIT trap": "trap 'while :; do :; done' EXIT",
  "a loop that traps every signal": "trap '' INT TERM HUP; timeout 100 bash -c 'trap : TERM; until false; do :; done'",
  "signals that raise themselves":
    "trap 'kill -USR2 $$' USR1; trap 'kill -USR1 $$' USR2; kill -USR1 $$; while :; do :; done",
  "a menu with endless answers": "yes 1 | select x in a b; do :; done",
  "two jobs playing catch": "mkfifo a b; exec 3<> a 4<> b; echo ball >&3; cat <&3 >&4 & cat <&4 >&3",
  "xargs with endless input": "yes | xargs -n1 true",
  "awk reading a command for ever": `awk 'BEGIN { while (("yes" | getline) > 0) n++ }'`,
  "sed restarting its cycle": "echo a | sed 's,^,\\n,;D'",
  "jq repeating": "jq -n 'repeat(1) | empty'",
  "a checksum of no end": "sha256sum /dev/zero",
  "comparing two endless files": "cmp /dev/zero /dev/zero",
  "dd between devices": "dd if=/dev/urandom of=/dev/null bs=1",
  "a clock watcher": "watch -n 0.1 true",
  "comparing long words": `${BIG}; while [[ $big == "$big" ]]; do :; done`,
  "listing a hash table's keys": "declare -A m; for i in {1..9000}; do m[$i]=; done; while :; do : ${!m[@]}; done",
  "copying an array in subshells": "a=({1..20000}); while :; do (a[0]=1); done",
  "expressions that double": "e0=1; for i in {1..60}; do declare e$i=e$((i-1))*e$((i-1)); done; ((e60))",
};

const MEMORY = {
  "an endless line for read": "tr '\\0' a < /dev/zero | read line",
  "endless lines for mapfile": "yes | mapfile lines",
  "an endless file for tac": "yes | tac",
  "positional parameters that double": 'set -- a; while :; do set -- "$@" "$@"; done',
  "a replacement that squares": "s=aaaa; while :; do s=${s//a/$s}; done",
  "a case change of a doubling text": "s=é; while :; do s=${s^^}$s; done",
  "splitting a doubling text": "s='a b'; while :; do s=\"$s $s\"; : $s; done",
  "new variables": `${BIG}; for ((;; i++)); do declare v$i=$big; done`,
  "new aliases": `${BIG}; for ((;; i++)); do alias a$i=$big; done`,
  "the folder stack": `${BIG}; while :; do pushd -n $big > /dev/null; done`,
  "functions that keep their scripts alive": `${BIG}; for ((;; i++)); do eval "f$i() { a_rather_long_word; } #$big"; done`,
  "here-strings down a recursion": `${BIG}; f() { f <<< \${big^^}; }; f`,
  "here-strings left open": `${BIG}; while exec {fd}<<< \${big^^}; do :; done`,
  "words waiting for a substitution": "f() { : {1..20000} $(f); }; f",
  "words of an eval": "f() { eval f '#' {1..20000}; }; f",
  "positional parameters down a recursion": "f() { set -- {1..20000}; f; }; f",
  "temporary bindings down a recursion": `${BIG}; f() { x=\${big^^} f; }; f`,
  "traps down a chain of subshells": `${BIG}; f() (trap "#\${big^^}" USR1; f; :); f`,
  "the arguments of many jobs": "while :; do yes {1..20000} | sleep 100 & sleep 0; done",
  "old values that jobs still see": "a=({1..20000}); while :; do sleep 100 & a[0]=x; done",
  "many readers of a long line": "while :; do { head -c 2000000 /dev/zero; sleep 100; } | rev & sleep 0.001; done",
  "full pipes":
    "f() { for i in {1..900}; do mkfifo $1.$i; exec {fd}<> $1.$i; printf %65000s >&$fd; done; sleep 100; }; for j in {1..9}; do f $j & done; wait",
  "aliases that multiply":
    "shopt -s expand_aliases; alias a0=':;'; for i in {1..40}; do alias a$i=\"a$((i-1)) a$((i-1))\"; done\na40",
  "awk's array": "awk 'BEGIN { while (1) a[n++] = sprintf(\"%999d\", n) }'",
  "awk's fields": "awk 'BEGIN { $2000000000 = 1; print }'",
  "jq's string": "jq -n '\"ab\" | until(false; . + .)'",
  "full variables, then working memory": `${BIG}; for ((i = 0; i < $(df -B1000000 --output=size . | tail -1) * 19 / 10; i++)); do a[i]=$big; done; f() { f <<< \${big^^}; }; f`,
  "a file that feeds itself": "echo seed > f; while :; do cat f f > g; mv g f; done",
  "a tee of endless input": "yes | tee a b c > /dev/null",
};

const DEPTH = {
  "a handler for missing commands that misses": "command_not_found_handle() { missing; }; missing",
  "a script that runs itself": "echo './self; :' > self; chmod +x self; ./self",
  "a prompt that expands itself": "p='${p@P}'; echo ${p@P}",
  "env running env": "env $(yes env | head -n 5000) true",
};

const PROCESSES = {
  "a very long pipeline": 'eval "sleep 100 $(printf "| cat %.0s" {1..2000})"',
  "process substitutions that wait": "while :; do : <(sleep 100); done",
};

export const RUNAWAYS = Object.entries({
  timeoutMs: DEADLINE,
  maxMemory: MEMORY,
  maxCallDepth: DEPTH,
  maxProcesses: PROCESSES,
}).flatMap(([limit, scripts]) => Object.entries(scripts).map(([name, script]) => ({ name, script, limit })));

const text = (piece, bytes) => `s=$(yes ${piece} | tr -d '\\n' | head -c ${bytes})`;
const LIST = "mapfile -t a < <(seq 1000000)";

/** Single operations near the default limits, which are the hardest to pause. */
export const GIANTS = [
  ...[
    ": $s",
    ": ${s^^}",
    ": ${s//a/b}",
    ": ${#s} ${s:9999999:9}",
    "read -a a <<< $s",
    "[[ $s =~ (.*)b ]]",
    "(($s))",
  ].map((use) => `${text("'a é'", 30e6)}; ${use}`),
  ...[
    ": ${s@E}",
    'echo -e "$s"',
    'printf %b "$s"',
    'printf "$s"',
    ': "${s@P}"',
    '[[ a == "$s" ]]',
    "[[ a == $s ]]",
  ].map((use) => `${text("'\\t'", 30e6)}; ${use}`),
  ...["IFS=$s; : $HOME", "$s", "cd $s", ": > $s", "test $s -eq 1", "declare $s", "PATH=$s; ls"].map(
    (use) => `${text("é/:", 30e6)}; ${use}`,
  ),
  `${text('"\'"', 5e6)}; : \${s@Q}`,
  `${text("':;'", 30e6)}; eval "$s"`,
  `${text("':;'", 1e6)}; eval "$s"`,
  `${text("'{a,b}'", 30e6)}; eval ": $s"`,
  ...[
    'b=("${a[@]}")',
    'echo "${a[@]}"',
    ": ${!a[@]}",
    "declare -p a",
    "unset a[5]; : ${a[@]}",
    ': "${a[@]@K}"',
    'cat "${a[@]}"',
  ].map((use) => `${LIST}; ${use}`),
  'declare -A m; for i in {1..1000000}; do m[$i]=; done; : "${m[@]}"',
  "seq 200000 | xargs touch; ls; mkdir /tmp/d; mv * /tmp/d",
  "od -w10000000 < <(head -c 20000000 /dev/zero)",
  "bc <<< '7 ^ 500000'",
  "jq -n '\"a\" * 40000000 | ascii_downcase | length'",
].map((script) => ({ name: script, script }));
