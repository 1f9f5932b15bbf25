// Reading numbers from text.

const DECIMAL = "[-+]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?";
/** Infinity and NaN need a sign and nothing after them, so that "nancy" and "info" stay 0. */
const NON_FINITE = "[-+](?:[Ii][Nn][Ff]|[Nn][Aa][Nn])(?=[ \\t-\\r]*$)";
const LEADING_NUMBER = new RegExp(`^[ \\t-\\r]*(${DECIMAL}|${NON_FINITE})`);
const WHOLE_NUMBER = new RegExp(`${LEADING_NUMBER.source}[ \\t-\\r]*$`);

/** Up to this many digits, dividing by a power of ten rounds correctly. */
const EXACT_DIGITS = 15;
const [MINUS, POINT, ZERO, NINE] = [45, 46, 48, 57];

/** The value of a stretch of text such as "-12.5", with no allocation; NaN if it is anything less simple. */
export function plainDecimal(text: string, start: number, end: number): number {
  if (start === end || end - start > EXACT_DIGITS) return Number.NaN;
  const isNegative = text.charCodeAt(start) === MINUS;
  let digits = 0;
  let scale = 0;
  let hasDigits = false;
  for (let at = isNegative ? start + 1 : start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      digits = digits * 10 + (code - ZERO);
      scale *= 10;
      hasDigits = true;
    } else if (code === POINT && scale === 0) scale = 1;
    else return Number.NaN;
  }
  if (!hasDigits) return Number.NaN;
  const magnitude = scale > 1 ? digits / scale : digits;
  return isNegative ? -magnitude : magnitude;
}

/** The number that a text starts with, or 0. */
export function parseNumber(text: string): number {
  return parseWith(LEADING_NUMBER, text) ?? 0;
}

/** The number that a text spells, if it holds nothing else but blanks. */
export function parseWholeNumber(text: string): number | undefined {
  return parseWith(WHOLE_NUMBER, text);
}

/** As in a program's text, where 0x1f is hexadecimal and 017 octal. */
export function parseLiteral(text: string): number {
  const [, hexadecimal, octal] = /^0(?:[xX]([0-9A-Fa-f]+)|([0-7]+)(?![0-9.eE]))/.exec(text) ?? [];
  if (hexadecimal) return Number.parseInt(hexadecimal, 16);
  return octal ? Number.parseInt(octal, 8) : parseNumber(text);
}

function parseWith(pattern: RegExp, text: string): number | undefined {
  if (text === "" || text.charCodeAt(0) > NINE) return undefined;
  const plain = plainDecimal(text, 0, text.length);
  if (!Number.isNaN(plain)) return plain;
  const spelling = pattern.exec(text)?.[1];
  return spelling === undefined ? undefined : Number(spelling.replace(/[Ii]..$/, "Infinity"));
}
