import "./inspect.ts";

export { default as assert } from "assert";
