// Generates docs/commands.md from the option tables. After changing one: npm test -- commands --update
import { Bash, DEFAULT_EXTENSIONS, spellOption } from "@sandshell/bashkit";
import { expect, test } from "vitest";

const commands = DEFAULT_EXTENSIONS.flatMap(({ builtins }) => builtins).sort((a, b) => (a.name < b.name ? -1 : 1));

const cell = (text) => text.replace(/[|<*]/g, "\\$&");
const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;

function section({ name, summary, usage = "[OPTION]... [FILE]...", options = {} }) {
  const all = Object.entries(options);
  const rows = all
    .filter(([, option]) => !option.unsupported)
    .map(([key, option]) => `| ${code(spellOption(key, option))} | ${cell(option.help)} |\n`);
  const lacking = all.filter(([, option]) => option.unsupported).map(([key, option]) => code(spellOption(key, option)));
  return [
    `## ${name}\n\n\`${name} ${usage.split("\n")[0]}\`: ${summary}.\n`,
    rows.length > 0 && `| Option | Meaning |\n| --- | --- |\n${rows.join("")}`,
    lacking.length > 0 && `Not supported: ${lacking.join(", ")}.\n`,
  ];
}

test("docs/commands.md is up to date", async () => {
  const programs = commands.map(({ name }) => name);
  const builtins = new Bash().builtinNames().filter((name) => !programs.includes(name));
  const page = [
    "# Commands\n\nThe commands of `@sandshell/bashkit`. This page is generated from their option tables, as `--help` is. An option that is\nnot supported is an error that names it; [differences.md](differences.md) lists other differences from the GNU tools.\n",
    `${programs.map((name) => `[${name}](#${name})`).join(" ")}\n`,
    `The shell has these too, which \`help NAME\` or \`NAME --help\` describes: ${builtins.map(code).join(" ")}\n`,
    ...commands.flatMap(section),
  ];
  await expect(page.filter(Boolean).join("\n")).toMatchFileSnapshot("../../docs/commands.md");
});

test.for(commands.map(({ name }) => name))("%s loads, and has a --help", (name) => {
  const { stdout, exitCode } = new Bash().executeSync(`${name} --help`);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("Usage:");
});
