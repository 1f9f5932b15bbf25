import { displayWidth } from "@sandshell/bashkit-base";

const TAB = 8;

/** The numbered list that `select` shows, in columns as bash lays them out. */
export function menuOf(items: readonly string[], screenWidth: number): string {
  const digits = `${items.length}`.length;
  const width = items.reduce((widest, item) => Math.max(widest, displayWidth(item)), 0) + digits + 4;
  const fitting = Math.ceil(items.length / Math.max(1, Math.floor(screenWidth / width)));
  const rows = fitting === 1 ? items.length : fitting;
  let menu = "";
  for (let row = 0; row < rows; row++) {
    for (let index = row, column = 0; index < items.length; index += rows, column += width) {
      const entry = `${`${index + 1}`.padStart(column === 0 ? `${rows}`.length : digits)}) ${items[index]}`;
      menu += entry + (index + rows < items.length ? padding(column + displayWidth(entry), column + width) : "\n");
    }
  }
  return menu;
}

function padding(from: number, to: number): string {
  const tabs = Math.floor(to / TAB) - Math.floor(from / TAB);
  return "\t".repeat(tabs) + " ".repeat(tabs > 0 ? to % TAB : to - from);
}
