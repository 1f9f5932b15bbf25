import { type Builtin, builtin } from "@sandshell/bashkit-core";
import { runGuest } from "@sandshell/bashkit-guest";
import { type Invocation, OPTIONS, spellOut } from "./options.ts";
import { storageCalls } from "./storage/calls.ts";
import type { StoredDatabase } from "./storage/stored-database.ts";

export function sqliteCommand(name: string): Builtin {
  return builtin({
    name,
    summary: "run SQL on an SQLite database",
    usage: "[OPTION]... [FILE [SQL]...]",
    matches: "SQLite 3.40.1",
    options: OPTIONS,
    notes: "An option may have one dash or two. With no SQL, standard input is read. .help lists the dot-commands.",
    rewrite: spellOut,
    *run(ctx, args) {
      const databases = new Map<number, StoredDatabase>();
      const input: Invocation = { ...args, longestText: ctx.process.budget.longestText };
      const entry = new URL("./worker.js", import.meta.url);
      try {
        return yield* runGuest(ctx, { entry, input, calls: storageCalls(ctx, databases) });
      } finally {
        for (const database of databases.values()) database.close();
      }
    },
  });
}
