import { git } from "@sandshell/bashkit-builtins-git";
import { python } from "@sandshell/bashkit-builtins-python";
import { sqlite } from "@sandshell/bashkit-builtins-sqlite";
import { typescript } from "@sandshell/bashkit-builtins-typescript";

import { driversWith } from "./sessions.mjs";

/** The folders of spec-cases/ that need an extension: `{ extension, asyncOnly }`, where the latter refuses `executeSync`. */
const OPT_IN = {
  git: { extension: git() },
  python: { extension: python(), asyncOnly: true },
  sqlite: { extension: sqlite(), asyncOnly: true },
  node: { extension: typescript(), asyncOnly: true },
};

export const drivers = driversWith([]);

/** The drivers for the cases of one file, by its path from the repository's root. */
export function driversFor(label) {
  const optIn = OPT_IN[label.split("/")[1]];
  if (!optIn) return drivers;
  const { executeSync, ...asynchronous } = driversWith([optIn.extension]);
  return optIn.asyncOnly ? asynchronous : { ...asynchronous, executeSync };
}
