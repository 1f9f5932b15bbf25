import { Bash, type BashOptions, type OptionRules } from "@sandshell/bashkit-core";
import type { AgentTool, InvokeOptions, ToolDefinition } from "./contract.ts";
import { commandFacts, fileFacts, limitFacts, networkFacts, paragraph } from "./facts.ts";
import { faultOfInput, inputSchema, type ToolInput } from "./input.ts";
import { outputOf, outputSchema, refusal, type ToolOutput } from "./output.ts";
import { getVersion } from "./version.ts";

export interface BashToolOptions extends BashOptions {
  /** What the model calls it. The default is "bash". */
  readonly name?: string;
  /** The first line of its description. */
  readonly shortDescription?: string;
  /** How many characters of output a model gets from one call. The default is 100,000. */
  readonly maxOutputLength?: number;
}

const RULES: OptionRules<BashToolOptions> = {
  ...Bash.optionRules,
  // The model APIs allow no other names.
  name: ["1 to 64 letters, digits, _ or -", (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value)],
  shortDescription: ["a string", (value) => typeof value === "string"],
  maxOutputLength: ["a number above 0, or Infinity", (value) => typeof value === "number" && value > 0],
};

/**
 * A `Bash` that can describe itself to a model, and run what the model sends.
 *
 * ```ts
 * const tool = new BashTool({ files: { "notes.txt": "hello\n" } });
 * const { stdout } = await tool.invoke({ commands: "wc -l notes.txt" });
 * ```
 */
export class BashTool extends Bash implements AgentTool {
  static override readonly optionRules: OptionRules<BashOptions> = RULES;

  readonly name: string;
  readonly shortDescription: string;
  readonly maxOutputLength: number;
  readonly version: string = getVersion();

  constructor(options: BashToolOptions = {}) {
    super(options);
    this.name = options.name ?? "bash";
    this.shortDescription = options.shortDescription ?? "Run a bash script in a sandbox with a virtual filesystem.";
    this.maxOutputLength = options.maxOutputLength ?? 100_000;
  }

  /** Runs a model's input, after any earlier calls. Bad input is answered, and not thrown. */
  async invoke(input: unknown, options?: InvokeOptions): Promise<ToolOutput> {
    const fault = faultOfInput(input);
    if (fault) return refusal(fault);
    const { commands, timeout_ms } = input as ToolInput;
    const timeoutMs = timeout_ms ? Math.min(timeout_ms, this.overview().limits.timeoutMs) : undefined;
    return outputOf(await this.execute(commands, { ...options, timeoutMs }), this.maxOutputLength);
  }

  /** What the session can do as it is now: its commands, mounts, network and limits. */
  description(): string {
    const overview = this.overview();
    return paragraph(
      [this.shortDescription],
      ["Files, variables, functions and the working folder last from call to call. There is no terminal."],
      [overview.added.length > 0 ? `Special to this shell: ${overview.added.join(", ")}.` : ""],
      commandFacts(overview),
      fileFacts(overview),
      networkFacts(overview),
      limitFacts(overview, this.maxOutputLength),
    );
  }

  /** The description, with advice on using the tool well. */
  systemPrompt(): string {
    const advice = "Put several steps in one script, and filter long output rather than printing it all.";
    return `You have the tool \`${this.name}\`. ${this.description()}\n${advice}`;
  }

  /** The description and a line on every program, in Markdown. */
  help(): string {
    const programs = Array.from(this.overview().programs, ([name, { summary }]) => `- \`${name}\`: ${summary}\n`);
    return `# ${this.name}\n\n${this.description()}\n\n## Programs\n\n${programs.sort().join("")}`;
  }

  /** A JSON Schema, as text. */
  inputSchema(): string {
    return JSON.stringify(inputSchema());
  }

  /** A JSON Schema, as text. */
  outputSchema(): string {
    return JSON.stringify(outputSchema());
  }

  /** The name, the description, and the schemas as objects. */
  definition(): ToolDefinition {
    const { name } = this;
    return { name, description: this.description(), inputSchema: inputSchema(), outputSchema: outputSchema() };
  }
}
