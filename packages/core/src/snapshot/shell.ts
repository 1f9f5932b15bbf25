// The object that holds all of a session but its files.
import { detach, ENTRY_BYTES, Failure, SharedMap } from "@sandshell/bashkit-base";
import type { Session } from "../session/session.ts";
import { DEFAULT_SHOPT, isShopt, type Shopt } from "../state/options.ts";
import type { LastingState } from "../state/shell.ts";
import { type Fields, listField, textField } from "./fields.ts";
import { functionFields, readFunctions } from "./functions.ts";
import { readVariables, variableFields } from "./variables.ts";

const SHOPT_NAMES = Object.keys(DEFAULT_SHOPT) as (keyof Shopt)[];

/** What scripts have set, which is what `diff` compares. */
export function settingFields({ state, umask }: Session, excludeFunctions = false): string {
  const { shopt } = state;
  const flipped = shopt === DEFAULT_SHOPT ? [] : SHOPT_NAMES.filter((name) => shopt[name] !== DEFAULT_SHOPT[name]);
  return [
    variableFields(state.variables),
    functionFields(excludeFunctions ? new SharedMap() : state.functions),
    listField([...state.aliases.all()], ([name, value]) => textField(name) + textField(value)),
    listField(flipped, (name) => `${textField(name)}${Number(shopt[name])} `),
    textField(state.folder),
    listField(state.folderStack, textField),
    `${umask} `,
  ].join("");
}

export function shellFields(session: Session, excludeFunctions: boolean): string {
  const { state, lastExitCode, clock, random } = session;
  const repeatable = optionalField(clock.advance && clock.now()) + optionalField(random.state);
  return `${settingFields(session, excludeFunctions)}${lastExitCode} ${state.startedAt} ${repeatable}`;
}

const optionalField = (value: number | undefined): string => (value === undefined ? "0 " : `1 ${value} `);
const readOptional = (fields: Fields): number | undefined => (fields.integer(1) ? fields.number() : undefined);

/** Reads and charges it all, and returns the step that puts it in place, which cannot fail. */
export function stageShell(fields: Fields, session: Session): () => void {
  const variables = readVariables(fields, session.quota);
  const keptText = (): string => {
    const text = fields.textWithoutNul();
    variables.charge(ENTRY_BYTES / 2 + text.length);
    return detach(text);
  };
  const functions = readFunctions(fields, variables);
  const aliases = new SharedMap(new Map(fields.list(() => [keptText(), keptText()])));
  const shopt = readShopt(fields);
  const folder = keptText();
  if (!folder.startsWith("/")) throw new Failure("the working folder is not an absolute path");
  const folderStack = fields.list(keptText);
  const umask = fields.integer(0o777);
  const lastExitCode = fields.integer(255);
  const startedAt = fields.number();
  const virtualTime = readOptional(fields);
  const randomState = readOptional(fields);
  fields.end();

  const state: LastingState = { variables, functions, aliases, shopt, folder, folderStack, startedAt };
  return () => {
    const { clock, random } = session;
    Object.assign(session, { state, umask, lastExitCode });
    if (virtualTime !== undefined) clock.advance?.(virtualTime - clock.now());
    // A snapshot must not make predictable what the host wants random.
    if (random.state !== undefined) random.state = randomState ?? random.state;
  };
}

function readShopt(fields: Fields): Shopt {
  const shopt = { ...DEFAULT_SHOPT };
  for (let left = fields.count(); left > 0; left--) {
    const name = fields.text();
    if (!isShopt(name)) throw new Failure("a shell option is unknown");
    shopt[name] = fields.integer(1) === 1;
  }
  return shopt;
}
