export { type Child, checkSignal, childCalls, type Watch } from "./children.ts";
export { checkExternalFunctions, type ExternalFunction, type ExternalFunctions } from "./functions.ts";
export type { CallTable } from "./protocol.ts";
export { identityOf, type Range, RangeLocks } from "./range-locks.ts";
export { type GuestOptions, runGuest } from "./run.ts";
