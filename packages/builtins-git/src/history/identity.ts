import { toUpperCase } from "@sandshell/bashkit-base";
import { fatal, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import type { Signature } from "../store/objects.ts";
import { now, parseExactDate } from "./dates.ts";

type Role = "author" | "committer";

const WHO_ARE_YOU = ` identity unknown

*** Please tell me who you are.

Run

  git config --global user.email "you@example.com"
  git config --global user.name "Your Name"

to set your account's default identity.
Omit --global to set the identity only in this repository.

`;

/** Drops what would break the line that it goes into, and punctuation at either end. */
export function withoutCrud(text: string): string {
  const isCrud = (at: number): boolean => /[\0- .,:;<>"\\']/.test(text[at]!);
  let [start, end] = [0, text.length];
  while (start < end && isCrud(start)) start++;
  while (start < end && isCrud(end - 1)) end--;
  return text.slice(start, end).replace(/[\n<>]/g, "");
}

function declared({ ctx, config }: Repository, role: Role): Partial<Signature> & Omit<Signature, "name" | "email"> {
  const variable = (field: string): string | undefined => ctx.env.get(toUpperCase(`GIT_${role}_${field}`));
  const find = (field: string): string | undefined =>
    variable(field) ?? config.get(`${role}.${field}`) ?? config.get(`user.${field}`);
  const date = variable("date");
  const moment = date ? parseExactDate(ctx, date) : now(ctx);
  if (!moment) throw fatal(`invalid date format: ${date}`);
  const [name, email] = [find("name"), find("email") ?? ctx.env.get("EMAIL")].map((text) => text && withoutCrud(text));
  return { ...moment, name, email };
}

/** Who signs a commit or a tag, and when. */
export function signature(repo: Repository, role: Role): Signature {
  const { name, email, seconds, zone } = declared(repo, role);
  if (name && email !== undefined) return { name, email, seconds, zone };
  const { username, hostname } = repo.ctx.machine;
  const problem =
    email === undefined
      ? `unable to auto-detect email address (got '${username}@${hostname}.(none)')`
      : `empty ident name (for <${email}>) not allowed`;
  const advice = name === "" ? "" : `${role === "author" ? "Author" : "Committer"}${WHO_ARE_YOU}`;
  throw new Refusal(`${advice}fatal: ${problem}\n`, 128);
}

/** For reflogs and stashes, which make do with a guess. */
export function logSignature(
  repo: Repository,
  role: Role = "committer",
  guess?: { name: string; email: string },
): Signature {
  const { name, email, seconds, zone } = declared(repo, role);
  const { username, hostname } = repo.ctx.machine;
  return {
    name: name || (guess?.name ?? username),
    email: email ?? guess?.email ?? `${username}@${hostname}.(none)`,
    seconds,
    zone,
  };
}
