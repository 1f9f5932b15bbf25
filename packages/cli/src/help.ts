import { createRequire } from "node:module";
import yargs from "yargs";
import { FLAGS } from "./command-line.ts";

const USAGE = `Run a bash script in a sandbox.

$0 -c SCRIPT [NAME [ARG...]]
$0 FILE [ARG...]
$0 < FILE`;

const EPILOGUE = `Whatever follows the script is passed to it, and its exit status becomes ours.
The script sees a filesystem of its own, in memory, and none of your files.`;

export function helpText(): Promise<string> {
  return yargs()
    .scriptName("bashkit")
    .locale("en")
    .help(false)
    .version(false)
    .usage(USAGE)
    .options(FLAGS)
    .example("$0 -c 'seq 10 | tail -3'", "Run a pipeline")
    .example("$0 -c 'sort -u' < names.txt", "Give it input")
    .epilogue(EPILOGUE)
    .getHelp();
}

export function versionText(): string {
  const manifest: { version: string } = createRequire(import.meta.url)("../package.json");
  return `bashkit ${manifest.version}`;
}
