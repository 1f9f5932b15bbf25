// The statements that are refused, and the PRAGMAs that we answer because SQLite cannot know.
import { toLowerCase } from "@sandshell/bashkit-base";
import { Code } from "./api.ts";
import type { Connection } from "./connection.ts";
import { SqlError } from "./sql-error.ts";

const Action = { PRAGMA: 19, ATTACH: 24 } as const;
const Verdict = { ALLOW: 0, DENY: 1, IGNORE: 2 } as const;

const RESOURCE_PRAGMAS = new Set([
  ...["cache_size", "cache_spill", "default_cache_size", "mmap_size", "max_page_count", "threads"],
  ...["hard_heap_limit", "soft_heap_limit", "temp_store", "temp_store_directory", "data_store_directory"],
]);
const JOURNAL_MODES = ["delete", "truncate", "persist", "memory", "wal", "off"];

/** Does a PRAGMA's work, and gives a query for its result. */
type StandIn = () => string;

export class Policy {
  /** False while SQLite prepares statements of its own, as VACUUM does an ATTACH. */
  private isWatching = false;
  private standIn: StandIn | undefined;
  /** Only a name: every commit is journalled in the same way. */
  private journalMode = "delete";

  constructor(private readonly connection: Connection) {
    const { engine, pointer } = connection;
    const judge = (_: number, action: number, name: number, value: number, schema: number): number => {
      if (!this.isWatching) return Verdict.ALLOW;
      if (action === Action.ATTACH) return this.deny("ATTACH is not allowed in this sandbox");
      if (action !== Action.PRAGMA) return Verdict.ALLOW;
      const lower = (text: number): string => toLowerCase(engine.text(text), true);
      return this.judgePragma(lower(name), value === 0 ? undefined : lower(value), lower(schema));
    };
    engine.api.sqlite3_set_authorizer(pointer, engine.callback("iiiiii:i", judge), 0);
  }

  watch(prepare: () => number): [code: number, standIn: StandIn | undefined] {
    this.isWatching = true;
    this.standIn = undefined;
    const code = prepare();
    this.isWatching = false;
    return [code, this.standIn];
  }

  private judgePragma(name: string, value: string | undefined, schema: string): number {
    const { connection } = this;
    const file = schema === "temp" ? undefined : connection.file;
    if (value !== undefined && RESOURCE_PRAGMAS.has(name))
      return this.deny(`setting PRAGMA ${name} is not allowed in this sandbox`);
    if (name === "encoding" && value?.includes("16")) return this.deny("a database in UTF-16 is not supported");
    if (name === "encoding" && value === undefined) return this.answer(() => "SELECT 'UTF-8' AS encoding");
    if (name === "journal_mode" && file)
      return this.answer(() => `SELECT '${this.switchJournal(value)}' AS journal_mode`);
    if (name === "wal_checkpoint" && file)
      return this.answer(() => {
        const frames = this.switchJournal(undefined) === "wal" ? 0 : -1;
        return `SELECT 0 AS busy, ${frames} AS log, ${frames} AS checkpointed`;
      });
    if (name !== "busy_timeout") return Verdict.ALLOW;
    if (value !== undefined) connection.patienceMs = Math.max(Number.parseInt(value, 10) || 0, 0);
    return this.answer(() => `SELECT ${connection.patienceMs} AS timeout`);
  }

  /** Gives the mode as it is afterwards. */
  private switchJournal(value: string | undefined): string {
    const { connection } = this;
    const file = connection.file!;
    const wanted = value ? JOURNAL_MODES.find((mode) => mode.startsWith(value)) : undefined;
    const [version] = connection.query("PRAGMA user_version")[0]!;
    if (wanted && (wanted === "wal") !== file.isWal) {
      const way = file.isWal ? "out of" : "into";
      if (connection.isInTransaction)
        throw new SqlError(`cannot change ${way} wal mode from within a transaction`, Code.ERROR, "step");
      file.wantsWal = !file.isWal;
      try {
        // Any write of the header will do.
        connection.query(`PRAGMA user_version = ${version}`);
      } finally {
        file.wantsWal = undefined;
      }
    }
    if (wanted && wanted !== "wal") this.journalMode = wanted;
    return file.isWal ? "wal" : this.journalMode;
  }

  private answer(standIn: StandIn): number {
    this.standIn = standIn;
    return Verdict.IGNORE;
  }

  private deny(reason: string): number {
    this.connection.engine.cause = reason;
    return Verdict.DENY;
  }
}
