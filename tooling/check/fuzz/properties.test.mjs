import * as fc from "fast-check";
import { test } from "vitest";
import { properties } from "./properties.mjs";

test.each(Object.entries(properties))("%s", (_, property) => fc.assert(property, { seed: 1, numRuns: 200 }));
