export { cmp } from "./cmp.ts";
export { comm } from "./comm.ts";
export { diff } from "./diff/diff.ts";
export { diff3 } from "./diff3/diff3.ts";
export { patch } from "./patch/patch.ts";
export { sdiff } from "./sdiff.ts";
