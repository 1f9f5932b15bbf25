// Times every command and the main constructs at one and at ten times a usual size, and prints those that grow faster
// than their input. Run by hand, after a build: node tooling/check/growth.mjs [REGEX]
import { Bash } from "@sandshell/bashkit";
import { COMMANDS, operandsOf } from "./containment/sweep.mjs";

const USUAL = 2000;
const WORST_RATIO = 25;
const TOO_SHORT_TO_JUDGE_MS = 30;
const ENDLESS = ["yes", "watch"];

const each = (body) => `for ((i = 0; i < n; i++)); do ${body}; done`;
const CONSTRUCTS = [
  each("s+=piece"),
  each("a+=($i)"),
  each("a+=($(echo $i))"),
  `sleep 99 & ${each("a+=($(echo $i))")}; kill $!`,
  `declare -A m; ${each("m[k$i]=$i")}; for k in \${!m[@]}; do : \${m[$k]}; done`,
  `a=($(seq $n)); ${each('unset "a[i]"')}`,
  `a=($(seq $n)); ${each(": ${a[@]:i:1} ${#a[@]}")}`,
  `s=$(printf %\${n}s); ${each(': "${s:i:1}"')}`,
  "set -- $(seq $n); while (($#)); do shift; done",
  each("declare v$i=$i"),
  each('eval "f$i() { :; }"'),
  each("echo $i >> log"),
  each(": > f$i; test -f f$i"),
  each(": & wait $!"),
  "while read -r a b; do :; done < text",
  "mapfile a < text; : ${a[*]/a/b}",
  "s=$(< text); : ${s//a/b} ${s^^} ${s##*a} ${s@Q}",
  'eval "$(sed s/^/:\\ / text)"',
  "echo many/*",
];

const commandLines = COMMANDS.filter(({ name }) => !ENDLESS.includes(name)).flatMap(({ name }) => [
  `'${name}' ${operandsOf(name)} < text`,
  `'${name}' many/*`,
]);

function prepare(n) {
  const bash = new Bash({ env: { n: `${n}` }, timeoutMs: 5000 });
  bash.executeSyncOrThrow("seq -f '%g a few words é' $n > text; mkdir many; (cd many; seq $((n / 10)) | xargs touch)");
  return bash;
}

function cpuMs(prepared, script) {
  const before = process.cpuUsage();
  prepared.fork().executeSync(script);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const [small, large] = [prepare(USUAL), prepare(10 * USUAL)];
const scripts = [...CONSTRUCTS, ...commandLines].filter((script) => new RegExp(process.argv[2] ?? "").test(script));
let steep = 0;
for (const script of scripts) {
  const first = cpuMs(large, script);
  if (first < TOO_SHORT_TO_JUDGE_MS) continue;
  const [once, tenfold] = [cpuMs(small, script), Math.min(first, cpuMs(large, script))];
  if (tenfold < TOO_SHORT_TO_JUDGE_MS || tenfold / once <= WORST_RATIO) continue;
  steep++;
  console.log(`${once.toFixed(1)} ms to ${tenfold.toFixed(0)} ms: ${script}`);
}
console.log(`${steep} of ${scripts.length} scripts took more than ${WORST_RATIO} times as long on ten times the input`);
