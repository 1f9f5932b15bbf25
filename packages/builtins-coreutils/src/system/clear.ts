import { builtin } from "@sandshell/bashkit-core";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";
const CLEAR_SCROLLBACK = "\x1b[3J";

export const clear = builtin({
  name: "clear",
  summary: "clear the screen",
  usage: "[OPTION]...",
  matches: "ncurses 6.4",
  options: {
    terminal: { short: "T", long: false, value: "TERM", help: "ignored: every terminal is taken for an xterm" },
    keepScrollback: { short: "x", long: false, help: "leave what has scrolled off the screen" },
    version: { short: "V", help: "show the version and exit" },
  },
  operands: [0, 0],
  run: (ctx, { options }) => ctx.write(CLEAR_SCREEN + (options.keepScrollback ? "" : CLEAR_SCROLLBACK)),
});
