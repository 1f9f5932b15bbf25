#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Parsing our own code is a third of a short run. Only what is imported after this is cached.
enableCompileCache();
const { main } = await import("./dist/index.js");

// All output is written by now, but a read that the script abandoned would keep Node waiting on stdin.
process.exit(await main(process.argv.slice(2)));
