// A commit as text: git's named formats, and the placeholders of `--format`.
import { charSize, displayWidth, PAUSE, type Task, trimEnd } from "@sandshell/bashkit-base";
import { fatal, unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { type Commit, formatSignature, type Signature, showPerson } from "../store/objects.ts";
import { asLines, linesOf, splitMessage, subjectOf } from "../text.ts";
import { formatDate } from "./dates.ts";
import { loadDecorations } from "./decorations.ts";
import { type Mailmap, readMailmap } from "./mailmap.ts";

export interface PrettyOptions {
  readonly format?: string | undefined;
  readonly date?: string | undefined;
  readonly abbreviates?: boolean | undefined;
  readonly digits?: number | undefined;
  readonly decorate?: string | undefined;
}

/** Where a commit was found in a reflog. */
export interface LogPlace {
  readonly selector: string;
  readonly who: Signature;
  readonly message: string;
}

const NAMED = ["oneline", "short", "medium", "full", "fuller", "raw"];
const PLACEHOLDER =
  /%([-+ ]?)(x[0-9a-fA-F]{2}|C(?:\([^)]{0,99}\)|red|green|blue|reset)|(?:[<>]+\|?|w)?\([^)]{0,99}\)|[acgG].|.)/gs;
const DATE_STYLES: Readonly<Record<string, string>> = {
  D: "rfc",
  r: "relative",
  t: "unix",
  i: "iso",
  I: "iso-strict",
  s: "short",
};

export class Pretty {
  readonly name: string;
  /** Each entry ends with a newline. Otherwise one goes between entries. */
  readonly terminates: boolean;
  readonly template: string | undefined;
  private mailmap: Mailmap | undefined;
  private decorations: Map<string, string[]> | undefined;

  constructor(
    private readonly repo: Repository,
    private readonly options: PrettyOptions,
  ) {
    const given = options.format ?? repo.config.get("format.pretty") ?? "medium";
    const format = given === "reference" ? "%h (%s, %as)" : given;
    this.name = NAMED.includes(format) ? format : "own";
    if (this.name === "own" && !/^t?format:|%|^$/.test(format)) throw fatal(`invalid --pretty format: ${format}`);
    this.template = this.name === "own" ? format.replace(/^t?format:/, "") : undefined;
    this.terminates = this.name === "oneline" || (this.name === "own" && !format.startsWith("format:"));
  }

  *format(commit: Commit, place?: LogPlace): Task<string> {
    const { name, template, options } = this;
    this.mailmap ??= yield* readMailmap(this.repo);
    if (template !== undefined) return yield* this.expand(template, commit, place);
    const id = options.abbreviates ? yield* this.shorten([commit.id]) : commit.id;
    const title = id + (options.decorate ? yield* this.fill("d", commit) : "");
    if (name === "oneline") return `${title} ${place ? `${place.selector}: ${place.message}` : subjectOf(commit)}`;
    const lines = [`commit ${title}`];
    if (place) lines.push(`Reflog: ${place.selector} (${showPerson(place.who)})`, `Reflog message: ${place.message}`);
    if (commit.parents.length > 1 && name !== "raw") lines.push(`Merge: ${yield* this.shorten(commit.parents)}`);
    const message = linesOf(trimEnd(commit.message)).map(trimEnd);
    const text = message.slice(Math.max(0, message.findIndex(Boolean)));
    const shown = name === "short" && text.includes("") ? text.slice(0, text.indexOf("")) : text;
    const body = asLines(name === "short" || name === "raw" ? shown : shown.map(expandTabs), "    ");
    return asLines([...lines, ...this.headers(commit)]) + (body && `\n${body}`);
  }

  /** The lines that name someone, as this format has them. */
  credit(role: string, who: Signature): string[] {
    const date = formatDate(this.repo.ctx, who, this.options.date);
    if (this.name === "fuller") return [`${role}:     ${showPerson(who)}`, `${role}Date: ${date}`];
    return [`${role}: ${showPerson(who)}`, ...(this.name === "medium" ? [`Date:   ${date}`] : [])];
  }

  private headers({ tree, parents, author, committer }: Commit): string[] {
    if (this.name !== "raw")
      return [
        ...this.credit("Author", this.mailmap!(author)),
        ...(this.name.startsWith("full") ? this.credit("Commit", this.mailmap!(committer)) : []),
      ];
    return [
      `tree ${tree}`,
      ...parents.map((id) => `parent ${id}`),
      `author ${formatSignature(author)}`,
      `committer ${formatSignature(committer)}`,
    ];
  }

  private *shorten(ids: readonly string[]): Task<string> {
    const short: string[] = [];
    for (const id of ids) short.push(yield* this.repo.abbreviate(id, this.options.digits));
    return short.join(" ");
  }

  private *expand(template: string, commit: Commit, place: LogPlace | undefined): Task<string> {
    const { meter } = this.repo;
    let [text, at, padding] = ["", 0, ""];
    for (const { 0: whole, 1: sign, 2: code = "", index } of template.matchAll(PLACEHOLDER)) {
      text += template.slice(at, index);
      at = index + whole.length;
      if (/^[<>]\(\d{1,4}(?:,l?trunc)?\)$/.test(code)) padding = code;
      else if (!/^C./.test(code) || code.includes("always")) {
        const value = fit((yield* this.fill(code, commit, place)) ?? whole, padding);
        if (sign === "-" && value === "") text = text.replace(/(?<!\n)\n+$/, "");
        text += value && (sign === "+" ? "\n" : sign === " " ? " " : "") + value;
        padding = "";
      }
      meter.admitText(text.length);
      if (meter.step(5)) yield PAUSE;
    }
    return text + template.slice(at);
  }

  /** Undefined for what is no placeholder, which git prints as it is. */
  private *fill(code: string, commit: Commit, place?: LogPlace): Task<string | undefined> {
    const { id, tree, parents, message } = commit;
    if (/^[ac]./.test(code)) return this.describePerson(code[0] === "a" ? commit.author : commit.committer, code[1]!);
    if (/^x../.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    switch (code) {
      case "H":
        return id;
      case "T":
        return tree;
      case "P":
        return parents.join(" ");
      case "h":
        return yield* this.shorten([id]);
      case "t":
        return yield* this.shorten([tree]);
      case "p":
        return yield* this.shorten(parents);
      case "s":
        return subjectOf(commit);
      case "f":
        return subjectOf(commit)
          .replace(/[^\w.]+/g, "-")
          .replace(/\.+/g, ".")
          .replace(/^-|(?<![.-])[.-]+$/g, "");
      case "b":
        return splitMessage(message).body;
      case "B":
        return message;
      case "n":
        return "\n";
      case "%":
        return "%";
      case "gd":
        return place?.selector.replace(/^refs\//, "") ?? "";
      case "gD":
        return place?.selector ?? "";
      case "gs":
        return place?.message ?? "";
      case "d":
      case "D": {
        this.decorations ??= yield* loadDecorations(this.repo, this.options.decorate === "full");
        const labels = this.decorations.get(id)?.join(", ") ?? "";
        return labels && code === "d" ? ` (${labels})` : labels;
      }
    }
    if (/\(|^[eNmS]$|^[gG]./.test(code)) throw unsupported(`the placeholder %${code}`);
    return undefined;
  }

  private describePerson(recorded: Signature, letter: string): string | undefined {
    const who = "NEL".includes(letter) ? this.mailmap!(recorded) : recorded;
    if ("nN".includes(letter)) return who.name;
    if ("eE".includes(letter)) return who.email;
    if ("lL".includes(letter)) return who.email.split("@")[0];
    if (letter === "h") throw unsupported("the date format human");
    return letter === "d" || DATE_STYLES[letter]
      ? formatDate(this.repo.ctx, who, DATE_STYLES[letter] ?? this.options.date)
      : undefined;
  }
}

function expandTabs(line: string): string {
  return line.replace(/([^\t]*)\t|[^\t]+$/g, (whole, text) =>
    text === undefined ? whole : text + " ".repeat(8 - (displayWidth(text) % 8)),
  );
}

/** `padding` is such as `<(20,trunc)`. */
function fit(value: string, padding: string): string {
  const [, side, digits, cut] = /^(.)\((\d+),?(\w*)/.exec(padding) ?? [];
  if (!side) return value;
  const width = Number(digits);
  const spare = width - displayWidth(value);
  if (spare >= 0) return side === "<" ? value + " ".repeat(spare) : " ".repeat(spare) + value;
  if (!cut) return value;
  let at = 0;
  for (
    let passed = 0;
    passed < (cut === "trunc" ? width - 2 : 2 - spare) && at < value.length;
    at += charSize(value, at)
  )
    passed += displayWidth(value.slice(at, at + charSize(value, at)));
  return cut === "trunc" ? `${value.slice(0, at)}..` : `..${value.slice(at)}`;
}

/** Such as "1a2b3c4 Fix the build". */
export function* oneLine(repo: Repository, id: string): Task<string> {
  return `${yield* repo.abbreviate(id)} ${subjectOf(yield* repo.objects.commit(id))}`;
}
