import { Failure } from "@sandshell/bashkit-base";
import { escapeC } from "../format/escapes.ts";
import { isGrid, MODES } from "../format/format.ts";
import type { Shell } from "../shell/shell.ts";
import { type DotCommand, type DotCommands, integer, parseWords, truth, unknownOption } from "./command.ts";

const USUAL_WRAP = 60;
const MODE_NAMES = Object.keys(MODES) as (keyof typeof MODES)[];

const toggle = (name: keyof Shell["switches"], shortest: number, help: string): DotCommand => ({
  usage: "on|off",
  help,
  words: [1, 1],
  shortest,
  run(shell, [word]) {
    shell.switches[name] = truth(shell, word!);
  },
});

function setMode(shell: Shell, words: readonly string[]): void {
  const { format } = shell;
  const { options, operands } = parseWords(words, ["wrap=", "wordwrap=", "ww", "quote", "noquote"], unknownOption);
  const [given = format.mode, table = "table", extra] = operands;
  if (extra !== undefined) throw new Failure(`extra argument: "${extra}"`);
  if (operands.length === 0) shell.print(`current output mode: ${format.describeMode()}`);
  if (words.length === 0) return;
  const name =
    given === "qbox" ? "box" : MODE_NAMES.find((it) => it.startsWith(given.replace(/^(line|column)s$/, "$1")));
  if (!name) throw new Failure(`Error: mode should be one of: ${[...MODE_NAMES, "qbox"].sort().join(" ")}`);
  format.choose(name);
  format.table = table;
  if (name === "column") format.headers ??= true;
  if (!isGrid(format.mode)) return;
  format.grid = {
    wrap: options.has("wrap") ? integer(options.get("wrap")) : USUAL_WRAP,
    atWords: options.has("ww") || truth(shell, options.get("wordwrap") ?? "off"),
    quoted: (given === "qbox" || options.has("quote")) && !options.has("noquote"),
  };
}

function show(shell: Shell): void {
  const { format, switches } = shell;
  const onOff = (isOn = false): string => (isOn ? "on" : "off");
  const settings = {
    echo: onOff(switches.echo),
    eqp: onOff(switches.eqp),
    explain: "auto",
    headers: onOff(format.headers),
    mode: format.describeMode(),
    nullvalue: `"${escapeC(format.nullValue)}"`,
    output: shell.output.name,
    colseparator: `"${escapeC(format.separator)}"`,
    rowseparator: `"${escapeC(format.rowSeparator)}"`,
    stats: "off",
    width: format.widths.map((width) => `${width} `).join(""),
    filename: shell.filename,
  };
  for (const [name, value] of Object.entries(settings)) shell.print(`${name.padStart(12)}: ${value}`);
}

export const SETTING_COMMANDS: DotCommands = {
  bail: toggle("bail", 3, "Stop at the first error"),
  changes: toggle("changes", 3, "Print how many rows each statement changed"),
  echo: toggle("echo", 1, "Print each input before running it"),
  eqp: toggle("eqp", 2, "Print each statement's query plan"),
  timer: toggle("timer", 5, "Print how long each statement took"),
  headers: {
    usage: "on|off",
    help: "Print the columns' names",
    words: [1, 1],
    run(shell, [word]) {
      shell.format.headers = truth(shell, word!);
    },
  },
  mode: {
    usage: "?MODE? ?TABLE?",
    help: `One of ${MODE_NAMES.join(" ")} qbox; takes --wrap N, --ww, --quote`,
    run: setMode,
  },
  nullvalue: {
    usage: "STRING",
    help: "Set what stands for NULL",
    words: [1, 1],
    run({ format }, [text]) {
      format.nullValue = text!;
    },
  },
  separator: {
    usage: "COL ?ROW?",
    help: "Set what separates columns, and rows",
    words: [1, 2],
    run({ format }, [column, row = format.rowSeparator]) {
      format.separator = column!;
      format.rowSeparator = row;
    },
  },
  show: { help: "Print the settings", words: [0, 0], shortest: 3, run: show },
  timeout: {
    usage: "MS",
    help: "Set how long to wait for a lock",
    shortest: 5,
    run({ database }, [milliseconds]) {
      database.patienceMs = Math.max(integer(milliseconds), 0);
    },
  },
  width: {
    usage: "N...",
    help: "Set the columns' widths; a negative one aligns to the right",
    run({ format }, words) {
      format.widths = words.map((word) => integer(word));
    },
  },
};
