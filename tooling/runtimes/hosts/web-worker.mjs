import { runCases } from "./run-cases.mjs";

globalThis.onmessage = async ({ data }) => postMessage(await runCases(data));
