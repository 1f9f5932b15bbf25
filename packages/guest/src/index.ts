export { checkExternalFunctions, type ExternalFunction, type ExternalFunctions } from "./functions.ts";
export type { CallTable } from "./protocol.ts";
export { type GuestOptions, runGuest } from "./run.ts";
