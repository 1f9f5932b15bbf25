// A row holds 2 MB at most. Files come in far smaller objects, but the one with the variables may not.
const PIECE = 1 << 20;

/** A session's commits, in a Durable Object's database. Bashkit calls `has` and `get` for the objects that it needs. */
export class History {
  #storage;

  constructor(storage) {
    this.#storage = storage;
    storage.sql.exec(
      "CREATE TABLE IF NOT EXISTS objects (id TEXT, start INTEGER, bytes BLOB, PRIMARY KEY (id, start))",
    );
  }

  /** Brings a session to the last commit, if there is one. */
  restore(bash) {
    const head = this.#storage.kv.get("head");
    if (head) bash.checkout(head, this);
    return bash;
  }

  /** Writes what has changed since the last commit, all or nothing, and gives the new commit's id. */
  save(bash) {
    const head = this.#storage.kv.get("head");
    const { id, objects } = bash.commit({ parents: head ? [head] : [], have: this });
    this.#storage.transactionSync(() => {
      for (const [name, bytes] of Object.entries(objects)) this.#put(name, bytes);
      this.#storage.kv.put("head", id);
    });
    return id;
  }

  has(id) {
    return this.#storage.sql.exec("SELECT 1 FROM objects WHERE id = ?", id).toArray().length > 0;
  }

  get(id) {
    const rows = this.#storage.sql.exec("SELECT start, bytes FROM objects WHERE id = ? ORDER BY start", id).toArray();
    if (rows.length === 0) return undefined;
    const whole = new Uint8Array(rows.at(-1).start + rows.at(-1).bytes.byteLength);
    for (const { start, bytes } of rows) whole.set(new Uint8Array(bytes), start);
    return whole;
  }

  #put(id, bytes) {
    for (let start = 0; start < bytes.length; start += PIECE)
      this.#storage.sql.exec("INSERT INTO objects VALUES (?, ?, ?)", id, start, bytes.slice(start, start + PIECE));
  }
}
