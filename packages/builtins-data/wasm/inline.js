// For browsers and for anything bundled, where no file lies beside the code.
import base64 from "../dist/jq-base64.js";

export const loadModule = () => new WebAssembly.Module(Uint8Array.fromBase64(base64));
