// RUNTIME process.mjs CASES.json
import { readFileSync } from "node:fs";
import { runCases } from "./run-cases.mjs";

console.log(JSON.stringify(await runCases(JSON.parse(readFileSync(process.argv[2], "utf8")))));
