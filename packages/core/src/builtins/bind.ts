import { SUCCESS } from "../state/jumps.ts";
import { shellBuiltin } from "./define.ts";

export const bind = shellBuiltin({
  name: "bind",
  usage:
    "[-lpsvPSVX] [-m keymap] [-f filename] [-q name] [-u name] [-r keyseq] [-x keyseq:shell-command] " +
    "[keyseq:readline-function or readline-command]",
  summary: "Bind keys for line editing. A script has none, so this only warns.",
  options: {
    list: { short: "lpvPV", unsupported: true, help: "list Readline's functions or variables" },
    query: { short: "q", value: "name", unsupported: true, help: "tell which keys call a function" },
    listOwn: { short: "sSX", help: "list the keys bound to macros or commands" },
    keymap: { short: "m", value: "keymap", help: "work on this keymap" },
    file: { short: "f", value: "filename", help: "read bindings from a file" },
    unbind: { short: "u", value: "name", help: "unbind the keys of a function" },
    remove: { short: "r", value: "keyseq", help: "unbind a key" },
    command: { short: "x", value: "keyseq:command", help: "bind a key to a command" },
  },
  run(shell) {
    shell.warn("bind: warning: line editing not enabled");
    return SUCCESS;
  },
});
