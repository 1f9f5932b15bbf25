// Only the official package's .wasm is shipped: src/engine/ takes the place of its JavaScript.
import { cpSync } from "node:fs";

cpSync(new URL(import.meta.resolve("@sqlite.org/sqlite-wasm/sqlite3.wasm")), "dist/sqlite3.wasm", {
  dereference: true,
});
