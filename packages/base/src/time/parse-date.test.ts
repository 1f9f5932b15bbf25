import { expect, test } from "vitest";
import { parseDate, parseDuration, strftime, timeZone } from "../index.ts";

const zone = timeZone("America/New_York");
const TUESDAY_NOON = { seconds: 1_709_658_000, nanoseconds: 0 };
const show = (text, format) => strftime(format, parseDate(text, TUESDAY_NOON, zone), zone);

test.each([
  ["2024-03-05T12:00:00.5Z", "2024-03-05 07:00:00.50 EST"],
  ["Tue, 05 Mar 2024 12:00:00 +0530", "2024-03-05 01:30:00.00 EST"],
  ["Tue Mar  5 12:00:00 CET 2024", "2024-03-05 06:00:00.00 EST"],
  ["3/5/24 8pm", "2024-03-05 20:00:00.00 EST"],
  ["5-mar-2024 (a comment)", "2024-03-05 00:00:00.00 EST"],
  ["20240305 1230", "2024-03-05 12:30:00.00 EST"],
  ["@-1.25", "1969-12-31 18:59:58.75 EST"],
  ['TZ="Asia/Tokyo" 2024-03-05 09:00', "2024-03-04 19:00:00.00 EST"],
  ["2024-01-31 +1 month", "2024-03-02 00:00:00.00 EST"],
  ["2024-03-09 12:00 tomorrow", "2024-03-10 12:00:00.00 EDT"],
  ["2024-03-09 12:00 24 hours", "2024-03-10 13:00:00.00 EDT"],
  ["2024-03-05 12:00 +1 day", "2024-03-06 06:00:00.00 EST"],
  ["2024-03-05 2 weeks ago", "2024-02-20 00:00:00.00 EST"],
  ["2024-11-03 01:30", "2024-11-03 01:30:00.00 EDT"],
  ["2024-11-03 01:30 EST", "2024-11-03 01:30:00.00 EST"],
])("%s", (text, expected) => {
  expect(show(text, "%F %T.%2N %Z")).toBe(expected);
});

test.each([
  ["", "03-05 00:00"],
  ["yesterday", "03-04 12:00"],
  ["tuesday", "03-05 00:00"],
  ["next tuesday", "03-12 00:00"],
  ["next friday", "03-08 00:00"],
  ["last friday 9am", "03-01 09:00"],
  ["90 minutes ago", "03-05 10:30"],
])("%j, at noon on Tuesday the 5th of March", (text, expected) => {
  expect(show(text, "%m-%d %R")).toBe(expected);
});

test.each(["2023-02-29", "2024-03-10 02:30", "24:00", "13pm", "noon", "1:00 2:00"])("%s is no date", (text) => {
  expect(parseDate(text, TUESDAY_NOON, zone)).toBeUndefined();
});

test("durations", () => {
  expect(["1.5", "2m", ".5h", "1e1d", "inf"].map(parseDuration)).toEqual([1.5, 120, 1800, 864_000, Infinity]);
  for (const text of ["", "-1", "1ms", "nan", "s"]) expect(parseDuration(text)).toBeUndefined();
});
