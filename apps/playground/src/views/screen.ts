import { FitAddon } from "@xterm/addon-fit";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { type ITheme, Terminal } from "@xterm/xterm";

const FONT = '"JetBrains Mono Variable"';

// biome-ignore format: a table
const THEME: ITheme = {
  background: "#0c0e13", foreground: "#d9dee8", cursor: "#f5b84b", selectionBackground: "#33415e",
  scrollbarSliderBackground: "#282e3c",
  black: "#2a2f3c", red: "#ff8585", green: "#7fd99a", yellow: "#f5b84b",
  blue: "#82b1ff", magenta: "#cfa4ff", cyan: "#6fd6e0", white: "#d9dee8",
  brightBlack: "#8891a5", brightRed: "#ffa3a3", brightGreen: "#a2e8b6", brightYellow: "#ffd27f",
  brightBlue: "#82b1ff", brightMagenta: "#dfc2ff", brightCyan: "#9be6ed", brightWhite: "#ffffff",
};

/** An xterm.js that fills `parent`. Tab completes there, so the ways out are Shift-Tab, and Escape to `next`. */
export function openScreen(parent: HTMLElement, next: HTMLElement): Terminal {
  const xterm = new Terminal({
    allowProposedApi: true,
    fontFamily: "monospace",
    fontSize: 13,
    lineHeight: 1.15,
    scrollback: 5000,
    theme: THEME,
  });
  const fit = new FitAddon();
  xterm.loadAddon(fit);
  // By default an emoji counts as one column, and the line editor knows that it takes two.
  xterm.loadAddon(new Unicode11Addon());
  xterm.unicode.activeVersion = "11";
  xterm.open(parent);
  fit.fit();
  // xterm.js measures a font when it is set, so ours has to arrive first.
  void document.fonts.load(`1em ${FONT}`).then(() => {
    xterm.options.fontFamily = `${FONT}, monospace`;
    fit.fit();
  });
  new ResizeObserver(() => fit.fit()).observe(parent);
  xterm.attachCustomKeyEventHandler(({ key, shiftKey, ctrlKey }) => {
    if (key === "Escape") next.focus();
    const isClipboard = ctrlKey && (key === "v" || (key === "c" && xterm.hasSelection()));
    return !(key === "Escape" || (key === "Tab" && shiftKey) || isClipboard);
  });
  // So that the next Ctrl-C interrupts.
  parent.addEventListener("copy", () => xterm.clearSelection());
  return xterm;
}
