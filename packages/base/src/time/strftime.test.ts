import { expect, test } from "vitest";
import { Failure, instantOf, strftime, timeZone, UTC } from "../index.ts";

test.each([
  ["UTC", 1704067205, "%c|%D|%r|%j", "Mon Jan  1 00:00:05 2024|01/01/24|12:00:05 AM|001"],
  ["UTC", 1609500000, "%G-W%V-%u %U %W %q", "2020-W53-5 00 00 1"],
  ["UTC", 1709600000.012, "%-d %_H %^a %#p %3N %N %10B", "5  0 TUE am 012 012000000      March"],
  ["UTC", 327403382400, "%F %+6Y %C", "+12345-01-01 +12345 123"],
  ["UTC", -1, "%s %F %T %Q %%", "-1 1969-12-31 23:59:59 %Q %"],
  ["Asia/Kolkata", 0, "%Z %z %:z %::z %:::z", "IST +0530 +05:30 +05:30:00 +05:30"],
  ["Europe/Paris", 1720000000, "%R %Z", "11:46 CEST"],
  ["Europe/London", 1720000000, "%R %Z", "10:46 BST"],
  ["America/New_York", 1720000000, "%R %Z", "05:46 EDT"],
  ["Australia/Sydney", 1720000000, "%R %Z", "19:46 AEST"],
  ["Asia/Tokyo", 1720000000, "%R %Z", "18:46 JST"],
  ["Asia/Kathmandu", 1720000000, "%R %Z", "15:31 +0545"],
  ["America/Sao_Paulo", 1720000000, "%R %Z", "06:46 -03"],
  ["UTC+3", 1720000000, "%R %Z", "06:46 UTC"],
  ["<+03>-3", 1720000000, "%R %Z", "12:46 +03"],
  ["CET-1CEST,M3.5.0,M10.5.0/3", 1720000000, "%R %Z", "11:46 CEST"],
  ["JST", 1720000000, "%R %Z", "09:46 JST"],
  ["Nowhere/Land", 1720000000, "%R %Z", "09:46 Nowhere"],
])("in %s at %d, %s", (tz, seconds, format, expected) => {
  expect(strftime(format, instantOf(seconds * 1000), timeZone(tz))).toBe(expected);
});

test("glibc's function lacks the additions of date", () => {
  expect(strftime("%N %:z %q %-3d", instantOf(0), UTC, "c")).toBe("%N %:z %q   1");
});

test("refuses a huge width", () => {
  expect(() => strftime("%2000000000Y", instantOf(0), UTC)).toThrow(Failure);
});
