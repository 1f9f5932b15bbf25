export { date } from "./date.ts";
export { env } from "./env/env.ts";
export { printenv } from "./printenv.ts";
export { sleep } from "./sleep.ts";
export { timeout } from "./timeout.ts";
