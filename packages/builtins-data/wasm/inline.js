// For browsers and for anything bundled, where no file lies beside the code.
import { toBytes } from "@sandshell/bashkit-base";
import base64 from "../dist/jq-base64.js";

export const loadModule = () => new WebAssembly.Module(toBytes(atob(base64)));
