import { fixedSettings, ParseError } from "../syntax/index.ts";
import { parseLines } from "../syntax/parse.ts";

/** The mode decides, for one, whether a single quote in `"${x-'}"` is a quote. */
export function dependsOnPosixMode(text: string): boolean {
  const shapeIn = (posix: boolean): string | undefined => {
    try {
      const commands = [...parseLines(text, fixedSettings({ extglob: true, posix }))];
      return JSON.stringify(commands, (key, value) =>
        key === "respellings" || key === "assignment" ? undefined : value,
      );
    } catch (thrown) {
      if (thrown instanceof ParseError) return undefined;
      throw thrown;
    }
  };
  return shapeIn(true) !== shapeIn(false);
}
