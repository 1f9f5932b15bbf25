import { expect, test } from "vitest";
import { humanSize, parseSize } from "../index.ts";

test.each([
  [999, "999", "999"],
  [1024, "1.0K", "1.1k"],
  [1025, "1.1K", "1.1k"],
  [10239, "10K", "11k"],
  [10241, "11K", "11k"],
  [1048575, "1.0M", "1.1M"],
  [5368709120, "5.0G", "5.4G"],
])("%i bytes are %s or %s", (bytes, binary, decimal) => {
  expect([humanSize(bytes, 1024), humanSize(bytes, 1000)]).toEqual([binary, decimal]);
});

test.each([
  ["10", 10],
  ["2b", 1024],
  ["1k", 1024],
  ["1KB", 1000],
  ["1KiB", 1024],
  ["2M", 2097152],
])("%s is %i bytes", (text, bytes) => {
  expect(parseSize(text)).toBe(bytes);
});

test.each(["", "1.5K", "-1", "1g", "1Ki"])("%j is no size", (text) => {
  expect(parseSize(text)).toBeUndefined();
});
