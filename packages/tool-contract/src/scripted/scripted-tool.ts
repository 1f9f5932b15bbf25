import type { ExecResult, ExecuteOptions, ScriptAnalysis } from "@sandshell/bashkit-core";
import { BashTool, type BashToolOptions } from "../bash-tool.ts";
import type { AgentTool, InvokeOptions, ToolDefinition } from "../contract.ts";
import { commandFacts, fileFacts, limitFacts, networkFacts, paragraph } from "../facts.ts";
import type { ToolOutput } from "../output.ts";
import { getVersion } from "../version.ts";
import { discoverCommand, helpCommand } from "./catalog.ts";
import { type ToolCallback, ToolCommand } from "./command.ts";
import type { JsonSchema } from "./schema.ts";

export interface ScriptedToolOptions extends Omit<BashToolOptions, "fs"> {
  readonly name: string;
  /** Lets scripts, and so the model, read the messages of the errors that callbacks throw. */
  readonly exposeErrors?: boolean;
}

/** Names that the shell would never look up among the host's commands, and our own two. */
const RESERVED =
  /^(help|discover|break|continue|eval|exec|exit|export|readonly|return|set|shift|source|times?|trap|unset|if|then|elif|else|fi|case|esac|for|select|while|until|do|done|in|function|coproc)$/;

/**
 * Makes the host's tools into commands, so that one script replaces many round trips. Each call starts clean.
 *
 * ```ts
 * const tool = new ScriptedTool({ name: "shop" });
 * tool.addTool("price", "Look up a price", ({ item }) => ({ item, cents: 250 }));
 * const { stdout } = await tool.execute("price --item tea | jq .cents");
 * ```
 */
export class ScriptedTool implements AgentTool {
  /** The class of the sessions that calls run in, which decides their other commands. */
  protected static readonly Session: typeof BashTool = BashTool;

  readonly name: string;
  readonly shortDescription: string;
  readonly version: string = getVersion();

  /** It runs nothing itself: each call gets a fork. */
  readonly #template: BashTool;
  readonly #catalog = new Map<string, ToolCommand>();
  readonly #exposeErrors: boolean;

  constructor({ exposeErrors = false, ...options }: ScriptedToolOptions) {
    if (options.name === undefined) throw new TypeError('option "name" is required');
    if (typeof exposeErrors !== "boolean") throw new TypeError('option "exposeErrors" must be true or false');
    if ("fs" in options) throw new TypeError('option "fs" would not let each call start clean: use "mounts"');
    this.#template = new new.target.Session(options);
    this.#template.addBuiltin(helpCommand(this.#catalog));
    this.#template.addBuiltin(discoverCommand(this.#catalog));
    this.#exposeErrors = exposeErrors;
    this.name = options.name;
    this.shortDescription = options.shortDescription ?? "Run a bash script that calls tools as commands.";
  }

  /** Adds or replaces a tool. Its flags are the properties of `schema`; with none, it takes any flag, as a string. */
  addTool<Params = Record<string, unknown>>(
    name: string,
    description: string,
    callback: ToolCallback<Params>,
    schema: JsonSchema = {},
  ): void {
    if (typeof name !== "string" || !/^\w[\w.:-]*$/.test(name) || RESERVED.test(name))
      throw new TypeError(`${JSON.stringify(name)} cannot be a tool's name: it is not one word, or the shell keeps it`);
    if (typeof description !== "string" || typeof callback !== "function" || typeof schema !== "object")
      throw new TypeError(`the tool ${name} needs a description, a function and, optionally, a JSON Schema object`);
    const exposeErrors = this.#exposeErrors;
    const command = new ToolCommand({ name, description, callback: callback as ToolCallback, schema, exposeErrors });
    this.#catalog.set(name, command);
    this.#template.addBuiltin(command.builtin);
  }

  /** Sets an exported variable for every later call. Scripts can print it, so it is no place for a secret. */
  env(key: string, value: string): void {
    this.#template.setEnv(key, value);
  }

  toolCount(): number {
    return this.#catalog.size;
  }

  /** Runs a model's input. Calls made at once run side by side. */
  invoke(input: unknown, options?: InvokeOptions): Promise<ToolOutput> {
    return this.#template.fork().invoke(input, options);
  }

  execute(script: string, options?: ExecuteOptions): Promise<ExecResult> {
    return this.#template.fork().execute(script, options);
  }

  /** The call is stopped, with an error, if a callback returns a promise. */
  executeSync(script: string, options?: ExecuteOptions): ExecResult {
    return this.#template.fork().executeSync(script, options);
  }

  executeOrThrow(script: string, options?: ExecuteOptions): Promise<ExecResult> {
    return this.#template.fork().executeOrThrow(script, options);
  }

  executeSyncOrThrow(script: string, options?: ExecuteOptions): ExecResult {
    return this.#template.fork().executeSyncOrThrow(script, options);
  }

  /** What a script could run, without running it. */
  analyze(script: string): ScriptAnalysis {
    return this.#template.analyze(script);
  }

  /** Every tool with its flags, and what else a script has. */
  description(): string {
    const overview = this.#template.overview();
    const tools = Array.from(this.#catalog.values(), (it) => [`- \`${it.usage()}\`: ${it.tool.description}`]);
    return paragraph(
      [this.shortDescription],
      ["These tools are commands. An ARRAY or OBJECT is JSON. `TOOL --help` says more; `discover WORD` searches."],
      ...tools,
      ["Each call starts clean: no variable or virtual file lasts."],
      commandFacts(overview),
      fileFacts(overview),
      networkFacts(overview),
      limitFacts(overview, this.#template.maxOutputLength),
    );
  }

  /** The description, with advice on using the tool well. */
  systemPrompt(): string {
    const advice = "Do a whole job in one script, with pipes, loops and variables, and print only what you need.";
    return `You have the tool \`${this.name}\`. ${this.description()}\n${advice}`;
  }

  /** The description and every tool's `--help`, in Markdown. */
  help(): string {
    const tools = Array.from(this.#catalog, ([name, command]) => `\n## ${name}\n\n\`\`\`\n${command.help()}\`\`\`\n`);
    return `# ${this.name}\n\n${this.description()}\n${tools.join("")}`;
  }

  /** A JSON Schema, as text. */
  inputSchema(): string {
    return this.#template.inputSchema();
  }

  /** A JSON Schema, as text. */
  outputSchema(): string {
    return this.#template.outputSchema();
  }

  /** The name, the description, and the schemas as objects. */
  definition(): ToolDefinition {
    return { ...this.#template.definition(), description: this.description() };
  }
}
