import { runCases } from "./run-cases.mjs";

export default { fetch: async (request) => Response.json(await runCases(await request.json())) };
