#!/usr/bin/env node
import { main } from "./dist/index.js";

// All output is written by now, but a read that the script abandoned would keep Node waiting on stdin.
main(process.argv.slice(2)).then((status) => process.exit(status));
