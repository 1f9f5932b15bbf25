import { now } from "../loop.ts";
import { addMissingFunctions } from "../missing.ts";

let origin: number | undefined;

export const performance = {
  now,
  get timeOrigin(): number {
    origin ??= Date.now() - now();
    return origin;
  },
};

addMissingFunctions(
  "performance",
  performance,
  "mark measure clearMarks clearMeasures getEntries getEntriesByName getEntriesByType timerify",
);
