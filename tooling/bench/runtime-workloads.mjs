// [command/name, script, input sizes], as in workloads.mjs. Programs are files, which every runtime can be given.

const program = (command, file, source) => `cat > ${file} <<'END'\n${source}\nEND\n${command} ${file}`;
const python = (source) => program("python3", "job.py", source);
const node = (source) => program("node", "job.js", source);
const sqlite = (sql) => `rm -f a.db; sqlite3 a.db "${sql}"`;

const numbers = (count) => `with recursive c(n) as (select 1 union all select n + 1 from c where n < ${count})`;

export const RUNTIME_WORKLOADS = [
  ["sqlite3/start", "sqlite3 :memory: 'select 6 * 7'"],
  [
    "sqlite3/small-job",
    `${sqlite("create table t(name, cents); insert into t values ('tea', 250), ('bun', 175), ('tea', 300)")}
sqlite3 -header -csv a.db 'select name, sum(cents) as total from t group by name order by name'`,
  ],
  [
    "sqlite3/2,000-commits",
    `rm -f a.db; { echo 'create table t(n);'; seq 2000 | sed 's/.*/insert into t values (&);/'; } | sqlite3 a.db
sqlite3 a.db 'select sum(n) from t'`,
  ],
  [
    "sqlite3/import",
    `rm -f a.db; sqlite3 a.db 'create table t(id, city, word, count integer, price)' '.mode tabs' '.import stock.tsv t'
sqlite3 a.db 'select word, sum(count) from t group by word order by word'`,
    { table: 50_000 },
  ],
  [
    "sqlite3/index-and-join",
    sqlite(`create table t(n, k); ${numbers(50_000)} insert into t select n, n * 7919 % 10007 from c;
create index i on t(k); select count(*), sum(b.n) from t a join t b on b.k = a.n`),
  ],
  [
    "sqlite3/100,000-rows-out",
    `sqlite3 :memory: "${numbers(100_000)} select n, 'row ' || n from c" > out; tail -n 1 out`,
  ],

  ["python3/start", python("print(6 * 7)")],
  ["python3/loop", python("total = 0\nfor n in range(1000000):\n    total += n * n % 7\nprint(total)")],
  [
    "python3/json",
    python(`import json
orders = json.loads(open("orders.json").read())
print(sum(item["price"] for order in orders if order["paid"] for item in order["items"]))`),
    { orders: 20_000 },
  ],
  [
    "python3/log-report",
    python(`import collections, re
counts = collections.Counter(re.search(r"\\[(\\w+)\\]", line)[1] for line in open("app.log") if "ERROR" in line)
print(sorted(counts.items()))`),
    { events: 50_000 },
  ],

  ["node/start", node("console.log(6 * 7)")],
  ["node/loop", node("let total = 0;\nfor (let n = 0; n < 1e6; n++) total += (n * n) % 7;\nconsole.log(total);")],
  [
    "node/json",
    node(`const orders = JSON.parse(require("fs").readFileSync("orders.json", "utf8"));
console.log(orders.filter((order) => order.paid).flatMap((order) => order.items).reduce((sum, item) => sum + item.price, 0));`),
    { orders: 20_000 },
  ],
  [
    "node/log-report",
    node(`const counts = {};
for (const line of require("fs").readFileSync("app.log", "utf8").split("\\n")) {
  const word = line.includes("ERROR") && /\\[(\\w+)\\]/.exec(line)[1];
  if (word) counts[word] = (counts[word] ?? 0) + 1;
}
console.log(Object.entries(counts).sort().join(" "));`),
    { events: 50_000 },
  ],
];
