import { expect, test } from "vitest";
import { BashPrintf, directiveOf, formatFloat, GnuPrintf, parseFormat, Stop, UNMETERED, UTC } from "../index.ts";

/** The output, with messages in angle brackets, and the status. */
function run(Printf, [format, ...args], meter = UNMETERED) {
  let output = "";
  const write = (text) => {
    output += text;
  };
  const clock = () => ({ now: 0, started: 0, zone: UTC });
  const printf = new Printf(format, args, { meter, write, warn: (message) => write(`<${message}>`), clock });
  while (printf.advance());
  return [output, printf.status];
}

test.each([
  [["%s=%s;", "a", "1", "b"], "a=1;b=;", 0],
  [["%5s|%-5.2s|%c", "ab", "xyz", "qr"], "   ab|xy   |q", 0],
  [["%+05d|%.3d|%#x|%#o|%u", "42", "-7", "255", "8", "-1"], "+0042|-007|0xff|010|18446744073709551615", 0],
  [["%*.*d|", "-6", "3", "5"], "005   |", 0],
  [["%d %d %d", "0x1f", "010", "'\xc3\xa9"], "31 8 233", 0],
  [["%d", "12abc"], "<12abc: invalid number>12", 1],
  [
    ["%d", "9223372036854775808"],
    "<warning: 9223372036854775808: Numerical result out of range>9223372036854775807",
    0,
  ],
  [["%.20f", "0.1"], "0.10000000000000000000", 0],
  [["%.2f %.2f %.0f", "2.675", "0.125", "2.5"], "2.67 0.12 2", 0],
  [["%.0f", "9223372036854775809"], "9223372036854775809", 0],
  [["%g %g %#g %E", "100000", "1e6", "0.0001", "1e-4000"], "100000 1e+06 0.000100000 1.000000E-4000", 0],
  [["%a %.1a", "1", "0xf.f8"], "0x8p-3 0x1.0p+4", 0],
  [["%05f %F", "-inf", "nan"], " -inf NAN", 0],
  [["%b|%s", "a\\tb\\cx", "y"], "a\tb", 0],
  [["%q", "a b"], "a\\ b", 0],
  [["a%yb"], "<`y': invalid format character>a", 1],
  [["a\\xz"], "<missing hex digit for \\x>a\\xz", 0],
  [["x", "extra"], "x", 0],
  [["%05s", "a"], "    a", 0],
  [["%.2Q", "a bc"], "a\\ ", 0],
  [["%(%F %T)T", "86400"], "1970-01-02 00:00:00", 0],
])("bash's printf %j", (args, ...expected) => {
  expect(run(BashPrintf, args)).toEqual(expected);
});

test.each([
  [["%s=%s;", "a", "1", "b"], "a=1;b=;", 0],
  [["%d", "12abc"], "<\xe2\x80\x9812abc\xe2\x80\x99: value not completely converted>12", 1],
  [
    ["%d", "9223372036854775808"],
    "<\xe2\x80\x989223372036854775808\xe2\x80\x99: Numerical result out of range>9223372036854775807",
    1,
  ],
  [["%b|%s", "a\\tb\\cx", "y"], "a\tb", 0],
  [["a%yb"], "a<%y: invalid conversion specification>", 1],
  [["a\\xz"], "a<missing hexadecimal number in escape>", 1],
  [["x", "extra"], "x<warning: ignoring excess arguments, starting with \xe2\x80\x98extra\xe2\x80\x99>", 0],
  [["%05s", "a"], "<%05s: invalid conversion specification>", 1],
])("coreutils' printf %j", (args, ...expected) => {
  expect(run(GnuPrintf, args)).toEqual(expected);
});

test.each([
  ["%.0f", 0.5, "0"],
  ["%.2f", 2.675, "2.67"],
  ["%.1e", 125, "1.2e+02"],
  ["%.20f", 0.1, "0.10000000000000000555"],
  ["%.0f", 1e23, "99999999999999991611392"],
  ["%g", 999999.5, "1e+06"],
  ["%a", 0.1, "0x1.999999999999ap-4"],
  ["%g", 5e-324, "4.94066e-324"],
])("%s of the double %d", (format, value, expected) => {
  expect(formatFloat(directiveOf(format), value, UNMETERED)).toBe(expected);
});

test.each(["%2000000000s", "%.2000000000d", "%02000000000d", "%.2000000000f"])("%s asks the meter first", (format) => {
  const admitText = () => {
    throw new Stop("limit", "memory");
  };
  expect(() => run(BashPrintf, [format, "1"], { ...UNMETERED, admitText })).toThrow(Stop);
});

test("hands over its output and pauses when the slice is over", () => {
  const chunks = [];
  const host = { meter: { ...UNMETERED, step: () => true }, write: (text) => chunks.push(text) };
  expect(new GnuPrintf("%s", ["a", "b"], host).advance()).toBe(true);
  expect(chunks).toEqual(["a"]);
});

test("a format too long to keep parsed is reused too", () => {
  const filler = "x".repeat(5000);
  expect(run(BashPrintf, [`%s${filler}`, "a", "b"])).toEqual([`a${filler}b${filler}`, 0]);
});

test("each syntax has its own directives", () => {
  expect(parseFormat("%2$*1$ld")).toMatchObject([{ position: 2, widthFrom: 1, length: "l", conversion: "d" }]);
  expect(parseFormat("%T@%l\\n", "find")).toMatchObject([{ conversion: "T@" }, { conversion: "l" }, { text: "\n" }]);
});
