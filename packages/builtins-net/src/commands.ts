export { curl } from "./curl/curl.ts";
export { http } from "./http.ts";
export { wget } from "./wget.ts";
