import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseSpec } from "./format.mjs";

const root = resolve(import.meta.dirname, "../../..");
// `npm run` moves to the root, and leaves the folder it was typed in here.
const userFolder = process.env.INIT_CWD ?? ".";

/** Parses the given spec files and those under the given folders: by default, all of them. */
export function loadSpecs(paths = []) {
  const places = paths.length > 0 ? paths.map((path) => resolve(userFolder, path)) : [join(root, "spec-cases")];
  return places.flatMap(specFiles).map((path) => {
    const label = relative(root, path);
    return { path, label, ...parseSpec(readFileSync(path, "utf8"), label) };
  });
}

function specFiles(place) {
  if (!statSync(place).isDirectory()) return [place];
  const names = readdirSync(place, { recursive: true }).filter((name) => name.endsWith(".sh"));
  return names.sort().map((name) => join(place, name));
}
