import { runCases } from "./run-cases.mjs";

function runInWorker(cases) {
  const worker = new Worker(new URL("./web-worker.mjs", import.meta.url), { type: "module" });
  worker.postMessage(cases);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

function allowsEval() {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}

// The page starts the run itself: what a debugger evaluates is exempt from the policy.
globalThis.restrictions = { allowsEval: allowsEval(), crossOriginIsolated };
globalThis.report = fetch("cases.json")
  .then((response) => response.json())
  .then(location.search === "?worker" ? runInWorker : runCases);
