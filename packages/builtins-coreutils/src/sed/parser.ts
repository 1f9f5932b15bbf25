import { compareVersions, ENTRY_BYTES, type Failure, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { decodeText } from "./escapes.ts";
import { isLineZero, parseSelection, type Selection } from "./parse-addresses.ts";
import { checkUnconfined, parsePath, parseSubstitution, parseTransliteration } from "./parse-substitution.ts";
import { type Fragment, Scanner } from "./scanner.ts";
import type { Command, PlainName, Settings, Statement } from "./tree.ts";

export const VERSION = "4.9";

const PLAIN_NAMES = "=dDFgGhHnNpPxz";
const GNU_NAMES = "eFvzQTRW";
const EXPECTED_BACKSLASH = "expected \\ after `a', `c' or `i'";
const STEPS_PER_STATEMENT = 50;
const BYTES_PER_STATEMENT = 8 * ENTRY_BYTES;

type TextName = "a" | "i" | "c" | "e";

export class Parser {
  private readonly statements: Statement[] = [];
  /** For each block that is open, what to say if it stays so. */
  private readonly openBlocks: Failure[] = [];
  /** A text whose fragment ended with a backslash goes on in the next one: `-e 'a\' -e text`. */
  private unfinished: { readonly name: TextName; readonly soFar: string } | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly meter: Meter,
  ) {}

  *parse(fragments: readonly Fragment[]): Task<Statement[]> {
    const { statements, settings, meter } = this;
    for (const fragment of fragments) {
      const scanner = new Scanner(fragment);
      if (this.unfinished) {
        const command = this.text(scanner, this.unfinished.name, this.unfinished.soFar);
        statements.push({ ...statements.pop()!, command });
      }
      while (scanner.skipSeparators()) {
        const selection = parseSelection(scanner, settings);
        const command = this.command(scanner, selection);
        meter.hold(BYTES_PER_STATEMENT + scanner.commandLength * ENTRY_BYTES);
        if (meter.step(STEPS_PER_STATEMENT + scanner.commandLength)) yield PAUSE;
        if (command)
          statements.push({ start: selection.start, end: selection.end, negated: selection.negated, command });
      }
    }
    if (this.openBlocks.length > 0) throw this.openBlocks.pop();
    return statements;
  }

  /** Undefined for what does nothing when run. */
  private command(scanner: Scanner, { start, end }: Selection): Command | undefined {
    const { settings } = this;
    const name = scanner.next();
    if (name === "") throw scanner.failure("missing command");
    if (settings.posix && GNU_NAMES.includes(name)) throw scanner.failure(`unknown command: \`${name}'`);
    if (end && (settings.posix ? "ail=rqQ" : "qQ").includes(name))
      throw scanner.failure("command only uses one address");
    switch (name) {
      case "#":
        if (start) throw scanner.failure("comments don't accept any addresses");
        scanner.restOfLine();
        return undefined;
      case "v":
        if (compareVersions(scanner.label(), VERSION) > 0) throw scanner.failure("expected newer version of sed");
        return undefined;
      case "{":
        this.openBlocks.push(scanner.lateFailure("unmatched `{'"));
        return { name };
      case "}":
        if (!this.openBlocks.pop()) throw scanner.failure("unexpected `}'");
        if (start) throw scanner.failure("`}' doesn't want any addresses");
        scanner.expectEnd();
        return { name };
      case ":": {
        if (start) throw scanner.failure(": doesn't want any addresses");
        const label = scanner.label();
        if (label === "") throw scanner.failure('":" lacks a label');
        return { name, label };
      }
      case "b":
      case "t":
      case "T":
        return { name, label: scanner.label() };
      case "e":
        checkUnconfined(scanner, settings);
        return "\n".includes(scanner.skipBlanks().peek()) ? { name, text: "" } : this.startText(scanner, name);
      case "a":
      case "i":
      case "c":
        return this.startText(scanner, name);
      case "q":
      case "Q":
      case "l": {
        const number = settings.posix ? undefined : scanner.skipBlanks().number();
        scanner.expectEnd();
        return { name, number };
      }
      case "r":
      case "R":
      case "w":
      case "W":
        return { name: name === "r" && !end && isLineZero(start) ? "0r" : name, path: parsePath(scanner, settings) };
      case "s":
        return parseSubstitution(scanner, settings);
      case "y":
        return parseTransliteration(scanner, settings);
      default:
        if (!PLAIN_NAMES.includes(name)) throw scanner.failure(`unknown command: \`${name}'`);
        scanner.expectEnd();
        return { name: name as PlainName };
    }
  }

  private startText(scanner: Scanner, name: TextName): Command {
    if (!scanner.skipBlanks().accept("\\")) {
      if (scanner.peek() === "" || this.settings.posix) throw scanner.failureAtNext(EXPECTED_BACKSLASH);
      return this.text(scanner, name, "");
    }
    const first = scanner.next();
    if (first !== "") return this.text(scanner, name, first === "\n" ? "" : first);
    this.unfinished = { name, soFar: "" };
    return { name, text: "" };
  }

  /** Reads to the first newline that no backslash quotes. */
  private text(scanner: Scanner, name: TextName, soFar: string): Command {
    let text = soFar;
    this.unfinished = undefined;
    for (;;) {
      text += scanner.takeWhile((byte) => byte !== "\\" && byte !== "\n");
      if (scanner.next() !== "\\") return { name, text: decodeText(`${text}\n`) };
      if (scanner.peek() === "") break;
      text += `\\${scanner.next()}`;
    }
    this.unfinished = { name, soFar: `${text}\n` };
    return { name, text: this.unfinished.soFar };
  }
}
