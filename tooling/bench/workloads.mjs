// [group/name, script, input sizes]. A script must give the same output however often it has run in one session.

const SMALL = { english: 40, events: 60, table: 40, orders: 15, config: 8, project: 24 };

export const WORKLOADS = [
  ["call/variables", 'name=world; echo "hello $name"'],
  ["call/head", "head -n 5 app.log", SMALL],
  ["call/count-lines", "wc -l app.log text.txt", SMALL],
  ["call/grep-tree", "grep -rl FIXME src | sort", SMALL],
  ["call/edit", "cp text.txt t && sed -i 's/river/lake/g' t && grep -c lake t", SMALL],
  ["call/awk", "awk '$2 == \"ERROR\" { print $3 }' app.log | sort -u", SMALL],
  ["call/jq", "jq 'map(select(.paid)) | length' orders.json", SMALL],

  [
    "shell/sieve",
    "n=0; s=(); for ((i = 2; i < 20000; i++)); do ((s[i])) && continue; ((n++)); for ((j = i * i; j < 20000; j += i)); do s[j]=1; done; done; echo $n",
  ],
  [
    "shell/word-tally",
    'unset t; declare -A t; while read -ra w; do for x in "${w[@]}"; do t[$x]=$((${t[$x]:-0} + 1)); done; done < text.txt; echo ${#t[@]}',
    { abroad: 2000 },
  ],
  [
    "shell/regex",
    "n=0; while read -r l; do [[ $l =~ user=([0-9]+)\\ took=([0-9]+) ]] && ((n += BASH_REMATCH[2])); done < app.log; echo $n",
    { events: 4000 },
  ],
  [
    "shell/printf",
    'for i in {1..6000}; do printf -v row \'%05d|%-8s|%x\' $i "n$i" $i; echo "${row:2:9}"; done | tail -1',
  ],
  [
    "shell/commands",
    'for f in src/*/*/*.css; do b=$(basename "$f" .css); echo "$b $(wc -l < "$f")"; done | sort | tail -1',
    { project: 600 },
  ],
  ["shell/dollar-sums", "i=0; t=0; while [ $i -lt 15000 ]; do t=$(( $t + $i % 9 )); i=$(( $i + 1 )); done; echo $t"],
  ["shell/pipelines", 'for i in {1..400}; do v=$(echo "k=v$i" | cut -d= -f2 | tr a-z A-Z); done; echo $v'],

  ["text/grep-count", "grep -c 'user=42 ' app.log", { events: 100_000 }],
  ["text/grep-words", "grep -iwE 'сигнал|größe' text.txt | wc -l", { abroad: 50_000 }],
  ["text/grep-only", "grep -oE 'took=[0-9]{4}' app.log | tail -1", { events: 60_000 }],
  ["text/sed-global", "sed 's/[0-9][0-9]*/N/g' text.txt | tail -1", { english: 50_000 }],
  ["text/sed-delete", "sed '/DEBUG/d; s/ERROR/E/' app.log | wc -c", { events: 80_000 }],
  [
    "text/awk-sum",
    "awk -F'\\t' '$4 > 100 { s[$2] += $4 } END { for (k in s) print k, s[k] }' stock.tsv | sort",
    { table: 100_000 },
  ],
  ["text/sort", "sort text.txt | uniq | wc -l", { abroad: 60_000 }],
  ["text/sort-number", "sort -k4,4nr -k1,1n stock.tsv | head -1", { table: 80_000 }],
  ["text/cut-tr", "cut -f3,4 stock.tsv | tr a-z A-Z | tail -1", { table: 100_000 }],
  ["text/wc", "wc -lwc < text.txt | xargs", { abroad: 80_000 }],
  ["text/tac-nl", "tac text.txt | nl | tail -1", { english: 50_000 }],

  ["files/find", "find src -name '*.css' -size +0 | wc -l", { project: 4000 }],
  ["files/grep", "grep -rc FIXME src | grep -vc ':0$'", { project: 4000 }],
  ["files/glob", "cat src/*/part3/*.js | wc -l", { project: 4000 }],
  ["files/make", "mkdir d && touch d/f{1..3000} && ls d | wc -l && rm -r d"],

  ["data/jq-sum", "jq '[.[] | select(.paid) | .items[].price] | add' orders.json", { orders: 20_000 }],
  ["data/jq-stream", "jq -c '{id, n: (.items | length)}' orders.ndjson | tail -1", { orders: 20_000 }],
  ["data/yq", "yq '.host77.cores' hosts.yaml", { config: 2000 }],
  ["data/tar-gzip", "tar czf a.tgz src && tar tzf a.tgz | grep -c 'js$'", { project: 800 }],
  ["data/base64", "base64 text.txt | base64 -d | md5sum", { english: 60_000 }],
  ["data/diff", "sed '0~97s/ /  /' text.txt > t; diff text.txt t | grep -c '^>'", { english: 5000 }],
];
