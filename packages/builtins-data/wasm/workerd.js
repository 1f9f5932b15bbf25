// workerd refuses to compile wasm at run time, and hands over an imported file ready compiled.
import module from "../dist/jq.wasm";

export const loadModule = () => module;
