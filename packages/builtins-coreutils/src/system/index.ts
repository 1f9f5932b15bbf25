export { env } from "./env/env.ts";
export { sleep } from "./sleep.ts";
export { timeout } from "./timeout.ts";
