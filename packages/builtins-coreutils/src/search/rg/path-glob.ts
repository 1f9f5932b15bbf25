import {
  compileGlob,
  ENTRY_BYTES,
  Failure,
  type Glob,
  isReady,
  type Meter,
  PAUSE,
  type Task,
} from "@sandshell/bashkit-base";

const ANY_FOLDERS = undefined;
/** In bytes, with every alternative written out. */
const MAX_SIZE = 65_536;
const STEPS_PER_GLOB = 20;
const TOKEN = /\\.|\[[!^]?\]?[^\]]*\]?|[{,}]|[^\\[{,}]+|\\/gs;

/** A glob for each name of a path, or `**`. */
type Steps = readonly (Glob | typeof ANY_FOLDERS)[];

/** A glob as ripgrep reads it: with `**` for any number of folders, and `{a,b}`. */
export class PathGlob {
  private readonly alternatives: readonly Steps[];
  /** The plain text that every match ends with. */
  private readonly ending: string;

  /** Error messages quote `original`. */
  constructor(pattern: string, original: string, ignoreCase: boolean, meter: Meter) {
    if (pattern.length > MAX_SIZE) throw tooBig();
    const stepOf = (name: string): Glob | undefined => {
      meter.hold(ENTRY_BYTES * (name.length + 1));
      meter.step(STEPS_PER_GLOB + name.length);
      return name === "**" ? ANY_FOLDERS : compileGlob(name, { ignoreCase, bytes: true });
    };
    let plain = pattern.length;
    while (!ignoreCase && plain > 0 && !"/*?]}\\".includes(pattern[plain - 1]!)) plain--;
    this.ending = pattern.slice(plain);
    this.alternatives = expandBraces(pattern, original, meter).map((text) => text.split("/").map(stepOf));
  }

  /** A quick test of a path's last name, which most globs fail. */
  mayMatch(name: string): boolean {
    return name.endsWith(this.ending);
  }

  /** `names` are the components of a path. */
  *matches(names: readonly string[], meter: Meter): Task<boolean> {
    for (const steps of this.alternatives) {
      let step = 0;
      let name = 0;
      // Only the latest `**` ever has to take more names.
      let retryStep = -1;
      let retryName = 0;
      while (name < names.length) {
        if (meter.step()) yield PAUSE;
        if (step < steps.length && steps[step] === ANY_FOLDERS) {
          retryStep = ++step;
          // With no other `**` to come, as after most, the rest has to match the last names.
          if (!steps.includes(ANY_FOLDERS, step)) name = Math.max(name, names.length - (steps.length - step));
          retryName = name;
          continue;
        }
        const matching = steps[step]?.matches(names[name]!, meter);
        if (matching && (isReady(matching) ? matching.value : yield* matching)) [step, name] = [step + 1, name + 1];
        else if (retryStep >= 0) [step, name] = [retryStep, ++retryName];
        else break;
      }
      if (name === names.length && step === steps.length) return true;
    }
    return false;
  }
}

const tooBig = (): Failure => new Failure(`a glob may come to at most ${MAX_SIZE} bytes`);

function expandBraces(pattern: string, original: string, meter: Meter): string[] {
  const malformed = (reason: string): Failure => new Failure(`error parsing glob '${original}': ${reason}`);
  let expanded = [""];
  let choices: string[] | undefined;
  const extend = (endings: readonly string[]): void => {
    if (expanded.length * endings.length * pattern.length > MAX_SIZE) throw tooBig();
    meter.step(expanded.length * endings.length);
    expanded = expanded.flatMap((start) => endings.map((ending) => start + ending));
  };
  for (const token of pattern.match(TOKEN) ?? []) {
    if (token === "\\") throw malformed("dangling '\\'");
    if (token[0] === "[" && !/^\[[!^]?.+\]$/s.test(token)) throw malformed("unclosed character class; missing ']'");
    if (token === "{") {
      if (choices) throw malformed("nested alternate groups are not allowed");
      choices = [""];
    } else if (token === "}") {
      const given = choices?.filter((choice) => choice !== "") ?? [];
      if (given.length > 0) extend(given);
      choices = undefined;
    } else if (!choices) extend([token]);
    else if (token === ",") choices.push("");
    else choices[choices.length - 1] += token;
  }
  if (choices) throw malformed("unclosed alternate group; missing '}' (maybe escape '{' with '[{]'?)");
  return expanded;
}
