// The key-value backend in the manual is held to the same contract as ours.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { SystemError } from "../../packages/vfs/src/errors.ts";
import { describeBackend } from "../../packages/vfs/test/backend-contract.ts";

const page = readFileSync(new URL("../../docs/filesystems.md", import.meta.url), "utf8");
const source = page.slice(page.indexOf("interface Store"), page.indexOf("const store = "));
const { code } = transformSync(source, { loader: "ts" });
const KeyValueBackend = new Function("SystemError", `${code}; return KeyValueBackend;`)(SystemError);

describeBackend("the manual's key-value backend", () => new KeyValueBackend(new Map()));
