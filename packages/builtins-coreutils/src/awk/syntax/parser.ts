import { Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import { programError } from "../errors.ts";
import { ExpressionParser } from "./expressions.ts";
import { Lexer, type Source } from "./lexer.ts";
import { StatementParser } from "./statements.ts";
import type { FunctionDefinition, Rule, Tree } from "./tree.ts";

/** The one library that is built in. */
export const IN_PLACE = "inplace";

/** Compiling cannot pause. */
const MAX_SOURCE_BYTES = 1 << 18;
const MAX_INCLUDES = 256;
/** The memory that a byte of source takes once it is compiled. */
const BYTES_PER_SOURCE_BYTE = 32;

const emptyTree = (): Tree => ({
  special: { BEGIN: [], END: [], BEGINFILE: [], ENDFILE: [] },
  rules: [],
  functions: [],
  includes: new Set(),
  warnings: new Set(),
});

/** Whether a program has `system` or a pipe, or could reach one by an indirect call or a library. */
export function startsCommands(text: string): boolean {
  if (text.length > MAX_SOURCE_BYTES) return true;
  const tree = emptyTree();
  const lexer = new Lexer({ text }, "awk", tree.warnings);
  const items = new ItemParser(lexer, tree);
  for (lexer.skipNewlines(); !lexer.sees("end"); lexer.skipNewlines()) {
    if (items.item() !== undefined) return true;
    lexer.accept(";");
  }
  const nodes = new Set<object>([tree]);
  for (const node of nodes) {
    const { kind, name, mode } = node as Record<string, unknown>;
    if (kind === "indirect" || (kind === "builtin" && name === "system") || mode === "|" || mode === "|&") return true;
    for (const child of Object.values(node)) if (typeof child === "object" && child !== null) nodes.add(child);
  }
  return false;
}

/** Gathers the rules and functions of a program from all its sources. */
export class ProgramParser {
  readonly tree = emptyTree();
  private size = 0;

  constructor(private readonly ctx: Context) {}

  *addText(source: Source): Task<void> {
    const { meter, name } = this.ctx;
    this.size += source.text.length;
    if (this.size > MAX_SOURCE_BYTES) throw new Failure(`fatal: the program is longer than ${MAX_SOURCE_BYTES} bytes`);
    meter.hold(source.text.length * BYTES_PER_SOURCE_BYTE);
    const lexer = new Lexer(source, name, this.tree.warnings);
    const items = new ItemParser(lexer, this.tree);
    for (lexer.skipNewlines(); !lexer.sees("end"); lexer.skipNewlines()) {
      const { where, token } = lexer;
      const included = items.item();
      if (included !== undefined) yield* this.include(included, (problem) => programError(where, problem));
      lexer.accept(";");
      if (meter.step(lexer.token.start - token.start)) yield PAUSE;
    }
  }

  *addFile(path: string, complain = fatal): Task<void> {
    let text: string;
    try {
      text = yield* this.find(path);
    } catch (thrown) {
      throw complain(`cannot open source file \`${path}' for reading: ${asSystemError(thrown).message}`);
    }
    yield* this.addText({ text, path });
  }

  /** A library is read once, however often it is asked for. */
  *include(path: string, complain = fatal): Task<void> {
    const { includes } = this.tree;
    const name = path.replace(/\.awk$/, "");
    if (includes.has(name)) return;
    if (includes.size >= MAX_INCLUDES) throw complain(`more than ${MAX_INCLUDES} included files`);
    includes.add(name);
    if (name !== IN_PLACE) yield* this.addFile(path, complain);
  }

  private *find(name: string): Task<string> {
    const { ctx } = this;
    const folders = name.includes("/") || name === "-" ? [""] : (ctx.env.get("AWKPATH") ?? "").split(":");
    for (const file of [name, `${name}.awk`]) {
      for (const folder of folders) {
        try {
          return yield* ctx.readFile(folder ? `${folder}/${file}` : file);
        } catch (thrown) {
          if (asSystemError(thrown).code !== "ENOENT") throw thrown;
        }
      }
    }
    throw new SystemError("ENOENT");
  }
}

const fatal = (problem: string): Failure => new Failure(`fatal: ${problem}`);

/** The top level of one source. */
class ItemParser {
  private readonly expressions: ExpressionParser;
  private readonly statements: StatementParser;

  constructor(
    private readonly lexer: Lexer,
    private readonly tree: Tree,
  ) {
    this.expressions = new ExpressionParser(lexer);
    this.statements = new StatementParser(lexer, this.expressions);
  }

  /** Adds one item to the tree, or gives the name of a file to include. */
  item(): string | undefined {
    const { lexer, tree } = this;
    const { token, where } = lexer;
    const { kind } = token;
    if (lexer.accept("@") && lexer.sees("name")) return this.directive();
    lexer.token = token;
    if (kind === "BEGIN" || kind === "END" || kind === "BEGINFILE" || kind === "ENDFILE") {
      lexer.advance();
      if (this.atRuleEnd()) throw new Failure(`${where}: ${kind} blocks must have an action part`, 1);
      tree.special[kind].push(this.statements.block());
    } else if (lexer.accept("function")) tree.functions.push(this.function());
    else tree.rules.push(this.rule());
    return undefined;
  }

  private directive(): string | undefined {
    const { lexer } = this;
    const { where } = lexer;
    const { value: directive } = lexer.token;
    if (directive !== "include" && directive !== "namespace" && directive !== "load") throw lexer.unexpected();
    lexer.advance();
    const name = String(lexer.expect("constant").value);
    if (directive === "include") return name;
    if (directive === "load") throw programError(where, `cannot load \`${name}': extensions are not supported`);
    lexer.namespace = name;
    return undefined;
  }

  private function(): FunctionDefinition {
    const { lexer, statements } = this;
    const { where } = lexer;
    if (lexer.sees("builtin"))
      throw lexer.error(`\`${lexer.token.value}' is a built-in function, it cannot be redefined`);
    const name = lexer.name(lexer.sees("call") ? "call" : "name");
    const parameters: string[] = [];
    lexer.expect("(");
    while (!lexer.accept(")")) {
      if (parameters.length > 0) {
        lexer.expect(",");
        lexer.skipNewlines();
      }
      parameters.push(lexer.name());
    }
    lexer.skipNewlines();
    statements.inFunction = true;
    const body = statements.block();
    statements.inFunction = false;
    return { name, parameters, body, where };
  }

  private rule(): Rule {
    const { lexer, expressions } = this;
    const { where } = lexer;
    if (lexer.sees(";")) throw new Failure(`${where}: each rule must have a pattern or an action part`, 1);
    const pattern = lexer.sees("{") ? undefined : expressions.expression();
    const isRange = lexer.accept(",");
    if (isRange) lexer.skipNewlines();
    const until = isRange ? expressions.expression() : undefined;
    return {
      pattern,
      until,
      where,
      body: this.atRuleEnd() ? { kind: "print", args: [], where } : this.statements.block(),
    };
  }

  private atRuleEnd(): boolean {
    return this.lexer.sees("\n") || this.lexer.sees(";") || this.lexer.sees("end");
  }
}
