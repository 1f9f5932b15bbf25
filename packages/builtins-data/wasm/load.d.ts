/** The instrumented jq. The package's conditional exports choose how it arrives. */
export function loadModule(): WebAssembly.Module;
