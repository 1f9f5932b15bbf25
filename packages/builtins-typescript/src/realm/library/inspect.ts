import "../lifetime.ts";
import "./internals.ts";
import extracted from "node-inspect-extracted";
import { types } from "util";

type NodeUtil = typeof import("util");
export type InspectOptions = import("util").InspectOptions;

/** Node's own code for printing values. */
export const { inspect, format, formatWithOptions, stripVTControlCharacters } = extracted as unknown as NodeUtil;
export { types };

/** Tells `inspect` of each proxy that it makes. */
export const InspectableProxy = Object.defineProperty(extracted.Proxy, "name", { value: "Proxy" });
