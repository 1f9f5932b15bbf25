export { jq } from "./jq/jq.ts";
