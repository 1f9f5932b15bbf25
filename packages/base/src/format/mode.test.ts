import { expect, test } from "vitest";
import { applyMode, formatPermissions, parseMode } from "../index.ts";

test.each([
  ["+w", "file", "444", "rw-r--r--"],
  ["a+X", "file", "644", "rw-r--r--"],
  ["a+X", "directory", "600", "rwx--x--x"],
  ["g=u-w,o=", "file", "705", "rwxr-x---"],
  ["u+s,+t", "file", "655", "rwSr-xr-t"],
  ["755", "directory", "2700", "rwxr-sr-x"],
  ["00755", "directory", "2700", "rwxr-xr-x"],
  ["=r", "directory", "6777", "r-Sr-Sr--"],
  ["-111", "file", "777", "rw-rw-rw-"],
])("chmod %s on a %s of mode %s", (text, kind, old, expected) => {
  const context = { isDirectory: kind === "directory", umask: 0o022 };
  expect(formatPermissions(applyMode(parseMode(text), Number.parseInt(old, 8), context))).toBe(expected);
});

test.each(["", "8", "17777", "u", "u+q", "u+x,", "u=gw", "u+7"])("%j is no mode", (text) => {
  expect(parseMode(text)).toBeUndefined();
});
