// Turns a tree back into text, in bash's layout. Where bash's own text would not parse again, ours does.

import { type Meter, stepsFor, UNMETERED } from "@sandshell/bashkit-base";
import { delimiterOf } from "./here-documents.ts";
import { asReservedWord } from "./names.ts";
import { type Compound, caseHead, loopHead, printCondition, printRedirect, type Speller } from "./phrases.ts";
import type {
  CaseClause,
  Command,
  CompoundCommand,
  FunctionDefinition,
  List,
  Pipeline,
  Redirect,
  Respelling,
  SimpleCommand,
} from "./tree.ts";

type HereDocument = Redirect & { readonly operator: "<<" | "<<-" };

/** Indentation can make the text far longer than its source, so all of it is charged. */
interface Tally {
  readonly meter: Meter;
  bytes: number;
}

const INDENT = "    ";
/** Bash prints `elif` as an `if` inside `else`. Past this depth ours stays flat, and so within the parser's limit. */
const MAX_ELIF_DEPTH = 64;

/** What `declare -f` and `type` print, without the last newline. */
export function printFunction(name: string, body: FunctionDefinition["body"], meter: Meter = UNMETERED): string {
  const needsKeyword = asReservedWord(name) !== undefined || name.includes("=");
  return new Printer({ meter, bytes: 0 }).print((printer) =>
    printer.function(needsKeyword ? `function ${name}` : name, body),
  );
}

/** A command as `$BASH_COMMAND` shows it, which is only the head of a `for`, `select` or `case`, or a job with its `&`. */
export function printCommand(command: Command, meter: Meter = UNMETERED): string {
  const printer = new Printer({ meter, bytes: 0 });
  if (command.kind === "for" || command.kind === "select") return loopHead(command, printer.spell);
  if (command.kind === "case") return caseHead(command, printer.spell);
  return printer.print(() => printer.list([command]));
}

class Printer {
  private readonly pieces: string[] = [];
  private depth = 0;
  /** In a function, each command has a line to itself. */
  private inFunction = false;
  private hereDocuments: HereDocument[] = [];
  /** Bash leaves out the first semicolon after a here-document. */
  private afterHereDocument = false;

  constructor(
    private readonly tally: Tally,
    private readonly lineEnds?: ReadonlySet<Command>,
  ) {}

  print(write: (printer: Printer) => void): string {
    write(this);
    this.flushHereDocuments();
    return this.pieces.join("");
  }

  function(head: string, body: FunctionDefinition["body"]): void {
    const inner = body.kind === "redirected" ? body.command : body;
    const { inFunction } = this;
    this.inFunction = true;
    this.write(`${head} () `);
    this.line("{ ");
    this.block(inner.kind === "group" ? inner.body : [body]);
    this.line("}");
    this.inFunction = inFunction;
    this.afterHereDocument = false;
    if (inner.kind === "group" && body.kind === "redirected") this.redirects(body.redirects, " ");
  }

  list(list: List): void {
    for (const [index, command] of list.entries()) {
      const isLast = index === list.length - 1;
      if (command.kind === "background") {
        this.command(command.command);
        this.operator(" &");
        if (!isLast) this.write(" ");
        continue;
      }
      this.command(command);
      if (isLast || index > 0 || command.kind === "pipeline" || command.kind === "chain") this.flushHereDocuments();
      if (!isLast) this.separator(this.lineEnds?.has(command) ?? false);
    }
  }

  private separator(isNewline: boolean): void {
    const omitted = this.afterHereDocument;
    this.afterHereDocument = false;
    this.flushHereDocuments();
    const endsLine = this.endsWith("\n");
    if (this.inFunction) {
      if (!omitted && !endsLine) this.write(isNewline ? "\n" : ";");
      this.line("");
    } else if (isNewline) {
      this.write("\n");
    } else {
      this.write(endsLine ? " " : "; ");
    }
  }

  private command(command: Command): void {
    switch (command.kind) {
      case "simple":
        this.simple(command);
        break;
      case "pipeline":
        this.pipeline(command);
        break;
      case "chain":
        this.command(command.first);
        for (const link of command.rest) {
          this.operator(` ${link.operator} `);
          this.command(link.command);
        }
        break;
      case "background":
        this.list([command]);
        break;
      case "redirected":
        this.compound(command.command);
        this.redirects(command.redirects, " ");
        break;
      case "function":
        this.function(`function ${this.spell(command.name)}`, command.body);
        break;
      case "coproc":
        // Before a simple command, the name would be read as the command.
        this.write(command.body.kind === "simple" ? "coproc " : `coproc ${command.name} `);
        this.command(command.body);
        break;
      default:
        this.compound(command);
    }
  }

  private simple({ assignments, words, redirects }: SimpleCommand): void {
    const text = [...assignments, ...words].map(this.spell).join(" ");
    // In `>file if`, only the redirection keeps the word from being reserved.
    if (redirects.length > 0 && assignments.length === 0 && asReservedWord(words[0]?.text ?? "")) {
      this.redirects(redirects, "");
      this.write(` ${text}`);
    } else {
      this.write(text);
      this.redirects(redirects, text && " ");
    }
  }

  private pipeline({ timed, negated, stages }: Pipeline): void {
    if (timed) this.write(timed === "posix" ? "time -p " : "time ");
    if (negated) this.write("! ");
    else if (!timed && stages.length === 0) this.write("! ! ");
    for (const [index, stage] of stages.entries()) {
      if (index > 0) {
        this.operator(" |");
        this.write(" ");
      }
      this.command(stage);
    }
  }

  private compound(command: CompoundCommand): void {
    switch (command.kind) {
      case "group":
        this.group(command.body);
        break;
      case "subshell":
        this.write("( ");
        this.list(command.body);
        this.write(" )");
        break;
      case "if":
        this.if(command);
        break;
      case "while":
      case "until":
        this.clause(`${command.kind} `, command.condition, " do");
        this.body(command.body, "done");
        break;
      case "for":
      case "select":
        this.loop(`${loopHead(command, this.spell)};`, command.body);
        break;
      case "arithmetic-for": {
        const clauses = [command.init, command.test, command.step].map((clause) => this.spell(clause) || "1");
        this.loop(`for ((${clauses.join("; ")}))`, command.body);
        break;
      }
      case "case":
        this.write(caseHead(command, this.spell));
        for (const clause of command.clauses) this.caseClause(clause);
        this.line("esac");
        break;
      case "arithmetic":
        this.write(`((${this.spell(command.expression)}))`);
        break;
      case "conditional":
        this.write(`[[ ${printCondition(command.condition, this.spell)} ]]`);
        break;
    }
  }

  private group(body: List): void {
    if (this.inFunction) {
      this.write("{ ");
      this.block(body);
      this.line("}");
    } else {
      this.clause("{ ", body, " }");
    }
  }

  private if({ branches, otherwise }: Compound<"if">): void {
    const { depth } = this;
    for (const [index, { condition, body }] of branches.entries()) {
      const nests = index > 0 && this.depth < MAX_ELIF_DEPTH;
      if (nests) {
        this.line("else");
        this.depth++;
      }
      if (index > 0) this.line(nests ? "" : "el");
      this.clause("if ", condition, " then");
      this.block(body);
      this.semicolon();
    }
    if (otherwise) {
      this.line("else");
      this.body(otherwise, "fi");
    } else {
      this.line("fi");
    }
    while (this.depth > depth) {
      this.depth--;
      this.semicolon();
      this.line("fi");
    }
  }

  private loop(head: string, body: List): void {
    this.write(head);
    this.line("do");
    this.body(body, "done");
  }

  private caseClause({ patterns, body, terminator }: CaseClause): void {
    const text = patterns.map(this.spell).join(" | ");
    this.depth++;
    this.line(patterns[0]!.text === "esac" ? `(${text})` : `${text})`);
    if (body.length > 0) this.block(body);
    else this.write("\n");
    this.line(terminator);
    this.depth--;
  }

  /** A list that starts on the current line. */
  private clause(before: string, list: List, after: string): void {
    this.write(before);
    this.list(list);
    this.semicolon();
    this.write(after);
  }

  /** A list that starts on a new line, one level in. */
  private block(list: List): void {
    this.depth++;
    this.line("");
    this.list(list);
    this.depth--;
  }

  private body(list: List, closer: string): void {
    this.block(list);
    this.semicolon();
    this.line(closer);
  }

  private redirects(redirects: readonly Redirect[], before: string): void {
    if (redirects.length === 0) return;
    this.afterHereDocument = false;
    this.write(before + redirects.map((redirect) => printRedirect(redirect, this.spell)).join(" "));
    for (const redirect of redirects) if ("body" in redirect) this.hereDocuments.push(redirect);
  }

  /** Here-documents come after the operator that follows their command. */
  private operator(text: string): void {
    this.write(text);
    if (this.flushHereDocuments()) this.write(" ");
  }

  private flushHereDocuments(): boolean {
    if (this.hereDocuments.length === 0) return false;
    this.write("\n");
    for (const { body, delimiter } of this.hereDocuments) this.write(`${body.text}${delimiterOf(delimiter).text}\n`);
    this.hereDocuments = [];
    this.afterHereDocument = true;
    return true;
  }

  private semicolon(): void {
    if (!this.endsWith(" &") && !this.endsWith("\n") && this.pieces.at(-1) !== " ") this.write(";");
  }

  private endsWith(text: string): boolean {
    return this.pieces.at(-1)?.endsWith(text) ?? false;
  }

  private line(text: string): void {
    this.write(`\n${INDENT.repeat(this.depth)}${text}`);
  }

  private write(text: string): void {
    const { tally } = this;
    tally.bytes += text.length;
    tally.meter.step(stepsFor(text.length));
    tally.meter.admit(tally.bytes);
    this.pieces.push(text);
  }

  readonly spell: Speller = ({ text, respellings }) => {
    let spelled = "";
    let position = 0;
    for (const { start, end, as } of respellings ?? []) {
      spelled += text.slice(position, start) + this.respell(as);
      position = end;
    }
    return spelled + text.slice(position);
  };

  private respell(as: Respelling["as"]): string {
    if (typeof as === "string") return as;
    if ("elements" in as) return `(${as.elements.map(({ word }) => this.spell(word)).join(" ")})`;
    const text = new Printer(this.tally, as.lineEnds).print((printer) => printer.list(as.body));
    return text.startsWith("(") ? ` ${text}` : text;
  }
}
