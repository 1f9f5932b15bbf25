import { beforeNul, chargeQuoting, Failure, PAUSE, quoteSingle, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import type { Arguments } from "../../kit/options.ts";
import { assignArray, assignElement } from "../../state/assign.ts";
import type { Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { checkIndexedArray } from "./fields.ts";
import { countIn, delimiterOf, descriptorIn, Line } from "./line.ts";

const OPTIONS = {
  delimiter: { short: "d", value: "delim", help: "end lines at this character, or at NUL if it is empty" },
  count: { short: "n", value: "count", help: "keep at most this many lines; 0 is all" },
  origin: { short: "O", value: "origin", help: "start at this index, and do not empty the array" },
  skip: { short: "s", value: "count", help: "drop this many lines first" },
  trim: { short: "t", help: "remove each line's delimiter" },
  descriptor: { short: "u", value: "fd", help: "read from this descriptor" },
  callback: { short: "C", value: "callback", help: "run this with the index and the line, every so often" },
  quantum: { short: "c", value: "quantum", help: "how many lines make so often; the default is 5000" },
} as const;

function* run(shell: Shell, { options, operands: [name = "MAPFILE"] }: Arguments<typeof OPTIONS>): Task<number> {
  const { process } = shell;
  const descriptor = descriptorIn(shell, options.descriptor);
  const count = countIn(options.count ?? "0", "line count") || Number.POSITIVE_INFINITY;
  const skip = countIn(options.skip ?? "0", "line count");
  const origin = countIn(options.origin ?? "0", "array origin");
  const quantum = countIn(options.quantum ?? "5000", "callback quantum");
  if (quantum === 0) throw new Failure(`${options.quantum}: invalid callback quantum`);
  if (name === "") throw new Failure("empty array variable name", 2);
  checkIndexedArray(shell, name);
  yield* assignArray(shell, name, [], options.origin !== undefined);

  const rules = { delimiter: delimiterOf(options.delimiter), keepsNul: true };
  for (let index = -skip; index < count && !shell.jump; index++) {
    let line: Line;
    try {
      line = new Line(process, process.descriptors.get(descriptor), rules);
      yield* line.read();
    } catch (thrown) {
      // Bash takes a failure to read for the end of the input.
      asSystemError(thrown);
      break;
    }
    if (!line.isWhole && line.text === "") break;
    if (process.step()) yield PAUSE;
    if (index < 0) continue;
    const text = beforeNul(line.isWhole && !options.trim ? line.text + rules.delimiter : line.text);
    if (options.callback !== undefined && (index + 1) % quantum === 0) {
      chargeQuoting(text, process);
      const command = `${options.callback} ${origin + index} ${quoteSingle(text)}`;
      yield* shell.interpreter.run(shell, command, { firstLine: shell.line });
    }
    yield* assignElement(shell, name, origin + index, text);
  }
  return 0;
}

const usage = "[-d delim] [-n count] [-O origin] [-s count] [-t] [-u fd] [-C callback] [-c quantum] [array]";
const summary = "Read lines into an indexed array, MAPFILE by default.";

export const mapfile = shellBuiltin({ name: "mapfile", usage, summary, options: OPTIONS, run });
export const readarray = shellBuiltin({ name: "readarray", usage, summary, options: OPTIONS, run });
