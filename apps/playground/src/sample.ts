// What a visitor starts with: the files of a small tea shop, and things to try on them.
import { Bash } from "@sandshell/bashkit";

export const MAX_MEMORY = 128 * 2 ** 20;

export const EXAMPLES: Readonly<Record<string, string>> = {
  "Count errors in a log": `awk '$9 >= 400 { print $9, $7 }' ~/logs/access.log | sort | uniq -c | sort -rn`,
  "Query JSON": `jq -Cc '.[] | select(.teas[] == "oolong") | {name, city}' ~/data/customers.json`,
  "Total a CSV": `awk -F, 'NR > 1 { sum[$3] += $4 * $5 } END { for (tea in sum) printf "%-10s %7.2f\\n", tea, sum[tea] }' ~/data/orders.csv | sort -k2nr`,
  "Edit YAML": `yq -i '.server.workers = 8 | .features.coupons = true' ~/config.yaml`,
  "Rename in every file": `grep -rl calcTotal ~/src | xargs sed -i 's/calcTotal/orderTotal/g'`,
  "Make an archive": "tar -C ~ -czvf ~/backup.tar.gz data logs",
  "Delete everything": "rm -rv ~/*",
  "Loop for ever": `while :; do ((++n % 20000)) || printf '\\r%d turns; Ctrl-C stops it ' $n; done`,
};

const README = `# The tea shop

These files live in this tab's memory. Any command can be undone.

  grep -c ' 404 ' logs/access.log
  column -ts, data/orders.csv
  jq -r '.[].name' data/customers.json | sort

Tab completes, Up recalls, and \`ls /usr/bin\` lists the commands.
`;

const CONFIG = `# Comments survive an edit with yq.
server:
  port: 8080
  workers: 2 # one for each core
features:
  coupons: false
  giftWrap: true
`;

const ORDERS = `date,customer,tea,packets,price
2026-03-02,c1,sencha,2,8.50
2026-03-02,c3,assam,5,6.20
2026-03-03,c2,oolong,1,12.00
2026-03-05,c4,rooibos,3,5.40
2026-03-05,c1,oolong,2,12.00
2026-03-06,c5,matcha,1,21.90
2026-03-09,c3,assam,4,6.20
2026-03-10,c2,sencha,6,8.50
2026-03-12,c5,oolong,3,12.00
2026-03-13,c4,matcha,2,21.90
`;

const CUSTOMERS = [
  { id: "c1", name: "Zoë", city: "Zürich", teas: ["sencha", "oolong"] },
  { id: "c2", name: "陽菜", city: "京都", teas: ["oolong", "sencha"] },
  { id: "c3", name: "Ravi", city: "Guwahati", teas: ["assam"] },
  { id: "c4", name: "Thandi", city: "Cape Town", teas: ["rooibos", "matcha"] },
  { id: "c5", name: "João", city: "São Paulo", teas: ["matcha", "oolong"] },
];

const CART = `export function calcTotal(items) {
  return items.reduce((sum, { packets, price }) => sum + packets * price, 0);
}
`;

const CHECKOUT = `import { calcTotal } from "./cart.js";

export function checkout(items, shipping) {
  const total = calcTotal(items);
  return total >= 40 ? total : total + shipping;
}
`;

const REQUESTS = [
  ["GET /", 200],
  ["GET /teas", 200],
  ["GET /teas/oolong", 200],
  ["POST /cart", 201],
  ["GET /teas/coffee", 404],
  ["POST /checkout", 500],
  ["GET /admin", 403],
] as const;

function logLine(index: number): string {
  // Squaring a scattered fraction makes the first requests the commonest.
  const [request, status] = REQUESTS[Math.floor((((index * 37) % 101) / 101) ** 2 * REQUESTS.length)]!;
  const time = new Date(index * 97_000).toISOString().slice(11, 19);
  const client = `192.0.2.${((index * index) % 23) + 1}`;
  return `${client} - - [13/Mar/2026:${time} +0000] "${request} HTTP/1.1" ${status} ${200 + ((index * 613) % 4000)}\n`;
}

export const sampleSession = (): Bash =>
  new Bash({
    profile: "interactive",
    maxMemory: MAX_MEMORY,
    env: { PS1: "\\[\\e[34m\\]\\w \\[\\e[33m\\]$\\[\\e[m\\] " },
    files: {
      "README.md": README,
      "config.yaml": CONFIG,
      "data/customers.json": `${JSON.stringify(CUSTOMERS, null, 2)}\n`,
      "data/orders.csv": ORDERS,
      "logs/access.log": Array.from({ length: 400 }, (_, index) => logLine(index)).join(""),
      "src/cart.js": CART,
      "src/checkout.js": CHECKOUT,
    },
  });
