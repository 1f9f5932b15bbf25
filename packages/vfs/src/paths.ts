// Paths as text. Nothing here looks at a filesystem, so `..` is only right where no symlink is involved.

export function stripTrailingSlashes(path: string): string {
  let end = path.length;
  while (end > 1 && path[end - 1] === "/") end--;
  return path.slice(0, end);
}

/** As basename(1). */
export function baseName(path: string): string {
  const stripped = stripTrailingSlashes(path);
  return stripped === "/" ? stripped : stripped.slice(stripped.lastIndexOf("/") + 1);
}

/** As dirname(1). */
export function dirName(path: string): string {
  const slash = stripTrailingSlashes(path).lastIndexOf("/");
  return slash < 0 ? "." : stripTrailingSlashes(path.slice(0, slash + 1));
}

/** Keeps the folder as the user spelled it, as the tools do when they print what they found in it. */
export const joinPath = (folder: string, name: string): string =>
  folder.endsWith("/") ? folder + name : `${folder}/${name}`;

export const componentsOf = (path: string): string[] => path.split("/").filter((name) => name !== "" && name !== ".");

/** An absolute path with no `.`, `..` or doubled slash. */
export function normalizePath(path: string, base = "/"): string {
  const names: string[] = [];
  for (const name of componentsOf(path.startsWith("/") ? path : `${base}/${path}`)) {
    if (name === "..") names.pop();
    else names.push(name);
  }
  return `/${names.join("/")}`;
}

/** Whether a normal path is `folder` or lies below it. */
export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(joinPath(folder, ""));

/** The way from one normal path to another. */
export function relativePath(from: string, to: string): string {
  const start = componentsOf(from);
  const end = componentsOf(to);
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...start.slice(shared).fill(".."), ...end.slice(shared)].join("/") || ".";
}
