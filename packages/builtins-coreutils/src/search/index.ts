export { egrep, fgrep, grep } from "./grep/grep.ts";
