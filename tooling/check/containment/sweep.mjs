// Hostile command lines for every command. They are made from the option tables, so a new command is swept too.
import { Bash, DEFAULT_EXTENSIONS } from "@sandshell/bashkit";

const NUMBERS = ["0", "-1", "1000000", "2000000000", "9223372036854775807", "-9223372036854775808", "1e999"];

const programs = DEFAULT_EXTENSIONS.flatMap(({ builtins }) => builtins);
const shellBuiltins = new Bash().builtinNames().filter((name) => !programs.some((program) => program.name === name));

/** What must come before the input for a command to read it at all. */
const OPERANDS = new Map(
  Object.entries({
    awk: "'{ $1 = NF; print }'",
    sed: "'s/./&/g'",
    grep: "a",
    rg: "a",
    jq: "-R .",
    tr: "a b",
    cut: "-c 2-",
    join: "- text",
    comm: "- text",
    cmp: "- text",
    diff: "- text",
    sdiff: "- text",
    diff3: "- text text",
    csplit: "- 2",
    tar: "-tf -",
    iconv: "-t utf-16",
    printf: "%s",
  }),
);

export const operandsOf = (name) => OPERANDS.get(name) ?? "";

export const COMMANDS = [...programs, ...shellBuiltins.map((name) => ({ name }))];

/** Makes the files that the scripts name. `size` is the length of the long line. */
export const setUp = (size) => String.raw`
  printf '3 b\n1 a\n2 é\n' > text; : > empty
  head -c 3000 /dev/urandom > binary
  yes 'a é,' | tr -d '\n' | head -c ${size} > line
  mkdir many; (cd many; seq ${Math.ceil(size / 300)} | xargs touch)`;

function spellings(key, { short, long }) {
  const kebab = key.replace(/[A-Z]/g, (capital) => `-${String.fromCharCode(capital.charCodeAt(0) + 32)}`);
  return long === false ? { flag: `-${short?.[0]}`, glue: "" } : { flag: `--${[long ?? kebab].flat()[0]}`, glue: "=" };
}

/** Scripts by what makes them hostile. */
export function scriptsFor({ name, options = {} }) {
  const start = `'${name}'`;
  const operands = operandsOf(name);
  const table = Object.entries(options).filter(([, { unsupported }]) => !unsupported);
  const valued = table.filter(([, { value, choices }]) => value && !choices).map((entry) => spellings(...entry));
  const flags = table.filter(([, { value }]) => !value).map((entry) => spellings(...entry).flag);
  return {
    numbers: NUMBERS.flatMap((number) => [
      `${start} ${number} < text`,
      `${start} -- ${number} ${number} < text`,
      ...valued.map(({ flag, glue }) => `${start} ${flag}${glue}${number} ${operands} < text`),
    ]),
    inputs: ["empty", "binary", "/dev/zero", "<(yes)", "line"].map((input) => `${start} ${operands} < ${input}`),
    flags: flags.flatMap((flag) => ["binary", "line"].map((input) => `${start} ${flag} ${operands} < ${input}`)),
    operands: [
      `${start} many/*`,
      `${start} many/* .`,
      `${start} many`,
      `${start} "$(< line)"`,
      `${start} "$(head -c 130000 line)"`,
      `${start} '' ''`,
    ],
  };
}
