// What a command's name leads to in this session, outside the shell.
import { finish } from "@sandshell/bashkit-base";
import { baseName, type Files, joinPath, normalizePath } from "@sandshell/bashkit-vfs";
import type { Builtin } from "../kit/builtin.ts";
import { DEFAULT_PATH } from "../kit/programs.ts";
import type { Session } from "../session/session.ts";
import type { Findings } from "./findings.ts";

const PROGRAMS_FOLDER = "/usr/bin";
/** The commands that can leave an executable file somewhere. */
const INSTALLERS = ["chmod", "cp", "install", "ln", "mv", "tar", "unzip"];

export class ProgramFinder {
  /** `env -i` and `command -p` search the default path. */
  private readonly paths: readonly string[][];
  private readonly known = new Map<string, readonly Builtin[]>();
  private files: Files | undefined;
  private mentionedFolder: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly findings: Findings,
  ) {
    const paths = new Set([session.state.variables.get("PATH") ?? "", DEFAULT_PATH]);
    this.paths = Array.from(paths, (path) => path.split(":"));
  }

  /** A host command may wrap the program of its name, so both count. A script file makes the analysis opaque. */
  find(name: string): readonly Builtin[] {
    return this.known.getOrInsertComputed(name, () => this.search(name));
  }

  /** Takes note of a word that names a folder on the path, or what is in or just above one. */
  mention(word: string): void {
    const path = normalizePath(word.slice(word.indexOf("=") + 1), this.session.state.folder);
    const isNear = (folder: string): boolean =>
      folder !== PROGRAMS_FOLDER &&
      (path === folder ||
        (folder !== "/bin" && path.startsWith(`${folder}/`)) ||
        (path.startsWith("/usr") && folder.startsWith(`${path}/`)));
    for (const folders of this.paths) this.mentionedFolder ??= folders.find(isNear);
  }

  conclude(): void {
    const { mentionedFolder, findings } = this;
    if (mentionedFolder && findings.names.values().some((name) => INSTALLERS.includes(baseName(name)))) {
      findings.doubt(mentionedFolder, "is on the PATH, and may be given a program");
    }
  }

  private search(name: string): Builtin[] {
    const { programs, host, resolver } = this.session.commands;
    const program = programs.byName.get(baseName(name));
    const hosted = host.get(name);
    if (hosted) return program ? [hosted, program] : [hosted];
    const isPlain = name.includes("/")
      ? /^(\/usr)?\/bin\/[^/]+$/.test(name) && this.look(name) === "program"
      : this.paths.every((folders) => this.leadsToNoFile(name, folders));
    if (!isPlain) this.findings.doubt(name, "may be a file, which could run anything");
    const found = program ?? resolver?.resolve(name);
    return found ? [found] : [];
  }

  private leadsToNoFile(name: string, folders: readonly string[]): boolean {
    for (const folder of folders) {
      const found = folder.startsWith("/") ? this.look(joinPath(folder, name)) : "file";
      if (found) return found === "program";
    }
    return true;
  }

  private look(path: string): "program" | "file" | undefined {
    try {
      this.files ??= finish(this.session.view());
      const stat = finish(this.files.find(path));
      const isOurs = stat?.device === this.session.commands.programs.volume.device && stat.target === baseName(path);
      return stat && (isOurs ? "program" : "file");
    } catch {
      // A backend that answers with a promise could hold anything.
      return "file";
    }
  }
}
