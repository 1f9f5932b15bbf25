import { createRequire } from "node:module";
import yargs from "yargs";
import { FLAGS } from "./flags.ts";

const USAGE = `Run a bash script in a sandbox.

$0 -c SCRIPT [NAME [ARG...]]
$0 FILE [ARG...]
$0 < FILE
$0            (on a terminal: a prompt)
$0 mcp        (serves the shell as an MCP tool, on stdio)`;

const EPILOGUE = `Whatever follows the script is passed to it, and its exit status becomes ours.
The script sees a filesystem of its own, in memory, and of yours only what you mount.`;

export function helpText(): Promise<string> {
  return yargs()
    .scriptName("bashkit")
    .locale("en")
    .help(false)
    .version(false)
    .usage(USAGE)
    .wrap(110)
    .options(FLAGS)
    .example("$0 -c 'seq 10 | tail -3'", "Run a pipeline")
    .example("$0 -c 'sort -u' < names.txt", "Give it input")
    .example("$0 --mount-overlay . --diff -c 'sed -i s/a/b/ *.md'", "Try an edit on a real folder")
    .epilogue(EPILOGUE)
    .getHelp();
}

export function versionText(): string {
  const manifest: { version: string } = createRequire(import.meta.url)("../package.json");
  return `bashkit ${manifest.version}`;
}
