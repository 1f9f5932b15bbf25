// Which of the host's folders may be mounted.
import { nodeFs } from "@sandshell/bashkit-vfs";

/** Nothing in or above these is an ordinary folder. */
const SYSTEM_FOLDERS = ["/etc", "/proc", "/sys", "/dev", "/boot", "/run", "/var/run"];
const HOME_HOLDERS = ["/home", "/Users"];
/** Where keys are kept. */
const KEY_STORES = [".ssh", ".gnupg", ".aws", ".azure", ".kube", ".password-store", ".config/gcloud", ".config/gh"];
/** These are also names of ordinary folders in projects, so they count only in a home folder. */
const KEY_STORES_AT_HOME = [".docker", ".config"];

/** The real path of a folder to mount. Throws if it is not a folder, or is not allowed. */
export function mountableFolder(path: string, allowed: readonly string[] | undefined): string {
  if (!nodeFs()) throw new Error(`cannot mount ${path}: this runtime has no node:fs`);
  const real = realPath(path);
  if (!real || !files().statSync(real).isDirectory()) throw new Error(`cannot mount ${path}: there is no such folder`);
  if (allowed) {
    if (allowed.some((prefix) => holds(realPath(prefix), real))) return real;
    throw new Error(`cannot mount ${path}: it is outside allowedMountPaths`);
  }
  const danger = systemFolderAt(real) ?? homeIn(real) ?? keyStoreAt(real);
  if (danger) throw new Error(`cannot mount ${path}: ${danger} is sensitive; allowedMountPaths can allow it`);
  return real;
}

function realPath(path: string): string | undefined {
  try {
    return files().realpathSync.native(path);
  } catch {
    return undefined;
  }
}

const withSlashes = (path: string): string => `${path.replaceAll(paths().sep, "/")}/`.replace(/\/\/$/, "/");
const files = (): typeof import("node:fs") => process.getBuiltinModule("node:fs");
const paths = (): typeof import("node:path") => process.getBuiltinModule("node:path");
const homeFolder = (): string => process.getBuiltinModule("node:os").homedir();

/** Whether one real path is another, or lies below it. */
const holds = (folder: string | undefined, path: string | undefined): boolean =>
  folder !== undefined && path !== undefined && withSlashes(path).startsWith(withSlashes(folder));

function systemFolderAt(real: string): string | undefined {
  const places = [...SYSTEM_FOLDERS, ...KEY_STORES.map((name) => paths().join(homeFolder(), name))];
  return places.find((place) => holds(realPath(place), real) || holds(real, realPath(place)));
}

function homeIn(real: string): string | undefined {
  if (HOME_HOLDERS.some((holder) => realPath(holder) === paths().dirname(real))) return real;
  const settings = KEY_STORES_AT_HOME.map((name) => paths().join(homeFolder(), name));
  return [...HOME_HOLDERS, "/root", homeFolder(), ...settings].find((place) => holds(real, realPath(place)));
}

/** One that the folder lies in, or that lies in the folder or in one of its own folders. */
function keyStoreAt(real: string): string | undefined {
  const fs = files();
  if (KEY_STORES.some((name) => withSlashes(real).includes(`/${name}/`))) return real;
  const inside = fs.readdirSync(real, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [real, ...inside.map(({ name }) => paths().join(real, name))]
    .flatMap((folder) => KEY_STORES.map((name) => paths().join(folder, name)))
    .find((place) => fs.existsSync(place));
}
