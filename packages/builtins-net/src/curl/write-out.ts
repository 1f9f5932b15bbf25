import { Failure, toLowerCase } from "@sandshell/bashkit-base";
import type { WireResponse } from "@sandshell/bashkit-core";
import type { Exchange } from "../exchange.ts";
import { valuesOf } from "../headers.ts";

/** How one URL went. */
export interface Transfer {
  readonly url: string;
  exchange?: Exchange;
  response?: WireResponse;
  path?: string;
  seconds: number;
  exitCode: number;
  message: string;
}

const headerOf = ({ response }: Transfer, name: string): string => valuesOf(response?.headers ?? [], name)[0] ?? "";
const statusOf = ({ response }: Transfer): string => `${response?.status ?? 0}`.padStart(3, "0");

function redirectOf(transfer: Transfer): string {
  const [location, base] = [headerOf(transfer, "location"), transfer.exchange?.url];
  return location && statusOf(transfer)[0] === "3" && URL.canParse(location, base) ? new URL(location, base).href : "";
}

const VARIABLES = new Map<string, (transfer: Transfer) => string | number>([
  ["http_code", statusOf],
  ["response_code", statusOf],
  ["http_version", ({ response }) => response?.version ?? 0],
  ["content_type", (transfer) => headerOf(transfer, "content-type")],
  ["url", ({ url }) => url],
  ["url_effective", ({ exchange }) => exchange?.url.href ?? ""],
  ["redirect_url", redirectOf],
  ["num_redirects", ({ exchange }) => exchange?.redirects ?? 0],
  ["size_download", ({ exchange }) => exchange?.received ?? 0],
  ["size_upload", ({ exchange }) => exchange?.sent ?? 0],
  ["speed_download", ({ exchange, seconds }) => Math.round((exchange?.received ?? 0) / Math.max(seconds, 0.001))],
  ["time_total", ({ seconds }) => seconds.toFixed(6)],
  ["filename_effective", ({ path }) => path ?? ""],
  ["exitcode", ({ exitCode }) => exitCode],
  ["errormsg", ({ message }) => message],
]);

const ESCAPES: Readonly<Record<string, string>> = { "\\n": "\n", "\\r": "\r", "\\t": "\t", "%%": "%" };

export function writeOut(format: string, transfer: Transfer): string {
  return format.replace(/\\[nrt]|%%|%(header)?\{([\w-]{1,64})\}/g, (whole, isHeader, name) => {
    if (name === undefined) return ESCAPES[whole]!;
    if (isHeader) return headerOf(transfer, toLowerCase(name));
    const variable = VARIABLES.get(name);
    if (!variable) throw new Failure(`--write-out: %{${name}} is not supported in this sandbox`);
    return `${variable(transfer)}`;
  });
}
