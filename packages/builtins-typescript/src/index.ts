import type { Extension } from "@sandshell/bashkit-core";
import { checkExternalFunctions, type ExternalFunctions } from "@sandshell/bashkit-guest";
import { command } from "./command.ts";

export type { ExternalFunction, ExternalFunctions } from "@sandshell/bashkit-guest";

export interface TypeScriptOptions {
  /** The host's functions, sync or async. Scripts call them as plain global functions, with JSON values. */
  readonly externalFunctions?: ExternalFunctions;
  /** Adds the names `deno` and `bun`, which run scripts as `ts` does, with Node's API. */
  readonly aliases?: boolean;
}

/**
 * The commands `node`, `ts` and `typescript`.
 *
 * ```ts
 * const bash = new Bash({ extensions: [typescript({ externalFunctions: { double: (n: number) => 2 * n } })] });
 * await bash.execute("node -p 'double(21)'");
 * ```
 */
export function typescript({ externalFunctions, aliases = false, ...rest }: TypeScriptOptions = {}): Extension {
  const [unknown] = Object.keys(rest);
  if (unknown !== undefined) throw new TypeError(`unknown option "${unknown}"`);
  if (typeof aliases !== "boolean") throw new TypeError('option "aliases" must be true or false');
  checkExternalFunctions(externalFunctions);
  const names = ["node", "ts", "typescript", ...(aliases ? ["deno", "bun"] : [])];
  return { name: "typescript", builtins: names.map((name) => command(name, externalFunctions)) };
}
