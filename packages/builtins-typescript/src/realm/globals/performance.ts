import { unavailable } from "../errors.ts";
import { now } from "../loop.ts";

let origin: number | undefined;

const missing = (name: string) => (): never => {
  throw unavailable(`performance.${name}`, "use performance.now");
};

export const performance = {
  now,
  get timeOrigin(): number {
    origin ??= Date.now() - now();
    return origin;
  },
  mark: missing("mark"),
  measure: missing("measure"),
};
