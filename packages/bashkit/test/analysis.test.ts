import { describe, expect, test } from "vitest";
import { Bash, BashSyntaxError, builtin, parse, runsOperands } from "../src/index.ts";

function analyze(script, before = "") {
  const bash = new Bash();
  bash.executeSyncOrThrow(before);
  return bash.analyze(script);
}

test("lists commands, redirections and functions", () => {
  expect(analyze('f() { rm "$1"; }; A=1 cat é日本😀 "$(ls *)" <in >>"$log" 2>&1; B=2')).toEqual({
    commands: [
      { name: "rm", args: [null], context: "function_body", assignments: [], isAssignmentOnly: false },
      { name: "cat", args: ["é日本😀", null], context: "direct", assignments: ["A"], isAssignmentOnly: false },
      { name: "ls", args: [null], context: "substitution", assignments: [], isAssignmentOnly: false },
      { name: null, args: [], context: "direct", assignments: ["B"], isAssignmentOnly: true },
    ],
    commandNames: ["rm", "cat", "ls"],
    redirects: [
      { path: "in", mode: "read", isWrite: false },
      { path: null, mode: "append", isWrite: true },
    ],
    functions: ["f"],
    hasDynamicCommands: false,
    hasCommandSubstitution: true,
    hasInterpreterReentry: false,
    truncated: false,
    isOpaque: false,
    opaqueReasons: [],
  });
});

test.each([
  "set -euo pipefail; cd src && ls -la | sort | head -5",
  'for f in *.txt; do cp "$f" "backup/${f%.txt}.bak"; done',
  "n=0; while IFS= read -r line; do n=$((n + 1)); done < f; echo $n",
  "for ((i = 0; i < 3; i++)); do echo $((i * 2)); done; for j in {1..5} $(seq 3); do ((t += j)); done",
  'n=$(grep x f | wc -l); if [[ $n -gt 3 ]] && [ $n -lt 9 ]; then echo "$((n - 1))"; fi',
  'if [ -f "$1" ] && [ "$a" = "$b" ] && [ $# -eq 2 ]; then printf "%s\\n" "$a"; fi',
  'a=(x y); for i in "${!a[@]}"; do echo "${a[i]} ${#a[@]} ${s:0:2}"; done',
  'declare -A seen; while read -r w; do seen[$w]=1; echo "${seen[$w]}"; done',
  'f() { local name="$1" n=0; export NAME="$name"; }; f x',
  'awk -F, -v x="$x" \'$1 ~ /a|b/ || $2 { print $1 > "out" }\' "$f"',
  "sed -n -e 's/e/e/gp' src/*.txt; sed -i 's/a/b/' -- \"$f\"",
  "find \"$dir\" -type f -name '*.c'; find . -name '*.c' -exec sed -i s/a/b/ {} +",
  "find . -print0 | xargs -0 grep -l x; ls | xargs -I{} cp {} out/",
  "timeout 5 env A=1 /bin/ls; tar czf a.tgz src; tar xf a.tgz; rg x src",
  "sleep 1 & pid=$!; wait $pid; trap 'rm -f x' EXIT; command -v jq; bash -eo pipefail -c 'ls'",
  "cat <<EOF > f\n$HOME $(date)\nEOF\nwhile getopts ab: o; do :; done; shift $((OPTIND - 1))",
])("an everyday script is not opaque: %s", (script) => {
  expect(analyze(script).opaqueReasons).toEqual([]);
});

// Each really runs `rm`, which the hook shows. A second line comes from an earlier call.
const FOLLOWED = [
  ...["eval 'rm x'", "sh -c 'rm x'", "trap 'rm x' EXIT", "command rm x", "builtin eval rm x", "exec rm x", "\\r''m x"],
  ...["echo `rm x`", "cat <(rm x)", ": ${a:-$(rm x)}", "cat <<E\n$(rm x)\nE", "a=($(rm x))", "case $(rm x) in esac"],
  ...["echo x | xargs rm", "env -i A=1 rm x", "find . -exec rm {} \\;", "timeout 1 nice nohup stdbuf -oL rm x"],
  ...["echo | split --filter='rm x'", "watch -e rm x", "declare a=$(rm x)", "[[ $(rm x) ]]", "coproc rm x"],
  ["ls", "ls() { g; }; g() { rm x; }"],
  ["missing", "command_not_found_handle() { rm x; }"],
];

const BAD = "v='a[$(rm x)]'";
const OPAQUE = [
  ...["c=rm; $c x", "{rm,x}", "/usr/bin/r[m] x", "c='rm x'; eval $c", "echo rm x | sh", "echo rm x > s; . ./s"],
  ...["echo rm x > s; chmod +x s; ./s", "shopt -s expand_aliases; alias a=rm\na x", "hash -p /bin/rm ls; ls x"],
  ...["cp /bin/rm ls; PATH=. ls x", "cp /bin/rm /usr/local/bin/ls; ls x", "PS4='$(rm x)'; set -x; :", "rm x\n("],
  ...["v='$(rm x)'; : ${v@P}", "declare -a a='($(rm x))'", "a=(); t='($(rm x))'; declare a=\"$t\"", "!(rm x)"],
  ...["echo | mapfile -c1 -C 'rm x' a", "jobs -x rm x", "compgen -W '$(rm x)'", "env -S 'rm x'", "nice -5 rm x"],
  ...["env 'BASH_FUNC_ls%%=() { rm x; }' bash -c ls", "echo rm x | xargs env", "echo rm x | xargs -I{} sh -c {}"],
  ...["awk 'BEGIN { system(\"rm x\") }'", "awk 'BEGIN { \"rm x\" | getline }'", "awk 'BEGIN { print | \"rm x\" }'"],
  ...['awk \'BEGIN { f = "sys" "tem"; @f("rm x") }\'', "echo | sed 'e rm x'", "echo rm x | sed s/x/x/e"],
  ...["o='-ee rm x'; echo > p; sed p \"$o\" -ep", 'e=-exec; find . "$e" rm {} \\;', "echo > f; rg --pre rm x f"],
  ...[
    "tar -I rm -cf a .",
    'd=; awk -F"$d" 1 \'BEGIN { system("rm x") }\'',
    "echo --pre=rm > c; RIPGREP_CONFIG_PATH=c rg x c",
  ],
  ...[
    ...[": $((v))", ": $(($v))", "((v))", "let v", "[[ v -eq 1 ]]", ": ${b[v]}", "b[v]=1", "b=([v]=1)", ": ${PWD:v}"],
    ...[": ${!v}", '[ -v "$v" ]', "[[ -v $v ]]", 'o=-v; [ "$o" "$v" ]', 'read "$v" <<< 1', 'printf -v "$v" 1'],
    ...['a=(1); unset "$v"', "declare -i n=v", "declare -i n; read n <<< v", 'declare -n r="$v"; : $r', "RANDOM=v"],
    ...[
      "w=$v; u=$w; ((u))",
      "for i in v; do ((i)); done",
      ": v; ((_))",
      "f() { (($1)); }; f v",
      "read <<< v; ((REPLY))",
    ],
    ...["n=1; v1=$v; : $((v$n))", "wc() { echo v; }; : $(($(wc -l)))", "n=; : ${n:=v}; ((n))", 'declare "$v=1"'],
    ...["declare -A m; unset m; m[v]=1", "false && declare -A m; m[v]=1", "m=(1); declare -A m; m[v]=1"],
    ...[
      "[[ v =~ v ]]; ((BASH_REMATCH))",
      "export v; declare -A m; bash -c 'm[v]=1'",
      'b=("" ""); IFS=v; : $((${b[*]}))',
    ],
  ].map((script) => `${BAD}; ${script}`),
  ["((v))", BAD],
  ["f() { local +A m; m[v]=1; }; f", `${BAD}; declare -A m`],
  ['declare a -f "$v=1"', BAD],
  ["n=v", `${BAD}; declare -i n`],
  [": $r", "declare -n r='a[$(rm x)]'"],
  ["ls x", "shopt -s expand_aliases; alias ls=rm"],
  ["ls x", "cp /bin/rm /usr/local/bin/ls"],
  ["cp /bin/rm ls; ls x", "PATH=.:$PATH"],
  ["set -x; :", "PS4='$(rm x)'"],
];

function runsRm(script, before) {
  const ran = [];
  const bash = new Bash({ hooks: { beforeTool: ({ name }) => void ran.push(name) }, timeoutMs: 3000 });
  bash.executeSyncOrThrow(before);
  bash.executeSync(script);
  return ran.some((name) => /(^|\/)rm$/.test(name));
}

const cases = (list) => list.map((item) => (typeof item === "string" ? [item, ""] : item));

test.each(cases(FOLLOWED))("follows %s", (script, before) => {
  expect(runsRm(script, before)).toBe(true);
  expect(analyze(script, before)).toMatchObject({ opaqueReasons: [], commandNames: expect.arrayContaining(["rm"]) });
});

test.each(cases(OPAQUE))("is opaque for %s", (script, before) => {
  expect(runsRm(script, before)).toBe(true);
  expect(analyze(script, before).isOpaque).toBe(true);
});

test("egrep is followed to grep", () => {
  expect(analyze("egrep a f").commandNames).toEqual(["egrep", "/usr/bin/grep"]);
});

test("an extension says what it runs", () => {
  const retry = builtin({
    name: "retry",
    summary: "run a command",
    options: { times: { short: "n", value: "N", help: "how often" } },
    optionsFirst: true,
    runs: runsOperands,
    run: (ctx, { operands }) => ctx.run(operands),
  });
  const bash = new Bash({ extensions: [{ name: "mine", builtins: [retry] }] });
  expect(bash.analyze('retry -n "$n" rm x')).toMatchObject({ commandNames: ["retry", "rm"], isOpaque: false });
  expect(bash.analyze("retry -n $n ls").isOpaque).toBe(true);
});

test.each([`${"env ".repeat(5000)}ls`, `${"eval ".repeat(5000)}ls`, "ls\n".repeat(2 ** 21)])(
  "stops short of a huge script %#",
  (script) => expect(analyze(script)).toMatchObject({ truncated: true, isOpaque: true }),
);

describe("parse", () => {
  test("gives Unicode text", () => {
    const [command] = parse("a=é echo '日本😀'");
    expect(command.words[1]).toMatchObject({ text: "'日本😀'", parts: [{ kind: "quoted", text: "日本😀" }] });
    expect(command.assignments[0].value.text).toBe("é");
  });

  test("throws where the mistake is", () => {
    expect(() => parse("ls\nif x; then")).toThrow(BashSyntaxError);
    expect(() => parse("ls\n)")).toThrow(/^line 2: syntax error/);
  });
});
