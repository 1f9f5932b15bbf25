// tree's three forms of output.
import { escapeInOctal, escapeUnprintable } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { hideUnprintable, indicatorOf } from "../../files/describe.ts";
import { detailsOf, paddedSize } from "./details.ts";
import type { TreeNode } from "./nodes.ts";
import type { Options } from "./options.ts";

export interface Totals {
  directories: number;
  files: number;
  size: number;
}

export interface Printer {
  readonly start: string;
  /** `lasts` says, for the node and each folder above it but the top, whether it is the last of its siblings. */
  open(node: TreeNode, lasts: readonly boolean[]): string;
  close(node: TreeNode, depth: number, isLast: boolean): string;
  missing(path: string, isLast: boolean): string;
  end(totals: Totals | undefined): string;
}

const UTF8_LINES = [
  "\xe2\x94\x82\xc2\xa0\xc2\xa0 ",
  "\xe2\x94\x9c\xe2\x94\x80\xe2\x94\x80 ",
  "\xe2\x94\x94\xe2\x94\x80\xe2\x94\x80 ",
];
const ASCII_LINES = ["|   ", "|-- ", "`-- "];
const TYPES: Readonly<Record<Stat["kind"], string>> = {
  file: "file",
  directory: "directory",
  symlink: "link",
  fifo: "fifo",
  device: "char",
};

const nameOf = (node: TreeNode, { fullPaths }: Options): string => (fullPaths ? node.path : node.name);

export function drawing(ctx: Context, options: Options): Printer {
  const isUtf8 = options.charset === undefined ? !ctx.byteLocale : /^[uU][tT][fF]-?8$/.test(options.charset);
  const [through, branch, corner] = isUtf8 ? UTF8_LINES : ASCII_LINES;
  const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;
  const shown = (name: string, stat: Stat | undefined): string => {
    const mark = options.classify && stat && stat.kind !== "symlink" && !options.foldersOnly ? indicatorOf(stat) : "";
    const text = options.literal ? name : options.hideControls ? hideUnprintable(name) : inOctal(name);
    return (options.quote ? `"${text}"` : text) + mark;
  };
  return {
    start: "",
    open(node, lasts) {
      const { stat, behind, problem } = node;
      const lines = options.noIndent
        ? []
        : lasts.map((isLast, level) =>
            level < lasts.length - 1 ? (isLast ? "    " : through) : isLast ? corner : branch,
          );
      const fields = detailsOf(ctx, node, options).flatMap(({ padded }) => padded ?? []);
      const details = fields.length > 0 ? `[${fields.join(" ")}]  ` : "";
      const target = stat.kind === "symlink" && lasts.length > 0 ? ` -> ${shown(stat.target!, behind)}` : "";
      const prefix = options.metafirst ? details + lines.join("") : lines.join("") + details;
      return `${prefix}${shown(nameOf(node, options), stat)}${target}${problem ? `  [${problem}]` : ""}\n`;
    },
    close: () => "",
    missing: (path) => `${shown(path, undefined)}  [error opening dir]\n`,
    end(totals) {
      if (!totals) return "";
      const used = options.du
        ? ` ${paddedSize(totals.size, options)}${options.human || options.si ? "" : " bytes"} used in `
        : "";
      const files = options.foldersOnly ? "" : `, ${count(totals.files, "file", "files")}`;
      return `\n${used}${count(totals.directories, "directory", "directories")}${files}\n`;
    },
  };
}

export function json(ctx: Context, options: Options): Printer {
  const newline = options.noIndent ? "" : "\n";
  const indent = (depth: number): string => (options.noIndent ? "" : "  ".repeat(depth + 1));
  const members = (pairs: object): string => JSON.stringify(pairs).slice(1, -1);
  const separator = (isLast: boolean): string => (isLast ? newline : `,${newline}`);
  return {
    start: `[${newline}`,
    open(node, { length: depth }) {
      const { stat, problem, children } = node;
      const details = Object.fromEntries(detailsOf(ctx, node, options).map(({ key, value }) => [key, value]));
      const target = stat.kind === "symlink" ? stat.target : undefined;
      const contents = problem
        ? `,"contents":[{"error": "${problem}"}${newline}`
        : children.length > 0
          ? `,"contents":[${newline}`
          : "";
      return `${indent(depth)}{${members({ type: TYPES[stat.kind], name: nameOf(node, options), target, ...details })}${contents}`;
    },
    close: ({ children, problem }, depth, isLast) =>
      `${problem || children.length > 0 ? `${indent(depth)}]` : ""}}${separator(isLast)}`,
    missing: (name, isLast) =>
      `${indent(0)}{${members({ type: "unknown", name })},"contents":[{"error": "error opening dir"}]}${separator(isLast)}`,
    end: (totals) =>
      `${totals ? `,${newline}${indent(0)}{${members({ type: "report", ...reported(totals, options) })}}` : ""}${newline}]\n`,
  };
}

export function xml(ctx: Context, options: Options): Printer {
  const newline = options.noIndent ? "" : "\n";
  const indent = (depth: number): string => (options.noIndent ? "" : "  ".repeat(depth + 1));
  const attribute = (key: string, value: string | number): string =>
    ` ${key}="${`${value}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;")}"`;
  return {
    start: `<?xml version="1.0" encoding="UTF-8"?>${newline}<tree>${newline}`,
    open(node, { length: depth }) {
      const { stat, problem, children } = node;
      const target = stat.kind === "symlink" ? attribute("target", stat.target!) : "";
      const details = detailsOf(ctx, node, options).map(({ key, value }) => attribute(key, value));
      const inside = (problem ? `<error>${problem}</error>` : "") + (children.length > 0 ? newline : "");
      return `${indent(depth)}<${TYPES[stat.kind]}${attribute("name", nameOf(node, options))}${target}${details.join("")}>${inside}`;
    },
    close: ({ stat, children }, depth) => `${children.length > 0 ? indent(depth) : ""}</${TYPES[stat.kind]}>${newline}`,
    missing: (path) =>
      `${indent(0)}<unknown${attribute("name", path)}><error>error opening dir</error></unknown>${newline}`,
    end(totals) {
      const counts =
        totals &&
        Object.entries(reported(totals, options)).map(
          ([key, value]) => `${indent(1)}<${key}>${value}</${key}>${newline}`,
        );
      return `${counts ? `${indent(0)}<report>${newline}${counts.join("")}${indent(0)}</report>${newline}` : ""}</tree>\n`;
    },
  };
}

function reported({ size, directories, files }: Totals, { du, foldersOnly }: Options): Partial<Totals> {
  return { ...(du && { size }), directories, ...(!foldersOnly && { files }) };
}

const inOctal = (name: string): string => escapeUnprintable(name, escapeInOctal);
