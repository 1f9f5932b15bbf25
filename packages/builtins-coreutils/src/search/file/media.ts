import { bigEndian, byteAt, details, littleEndian } from "./fields.ts";

const MAX_JPEG_SEGMENTS = 64;

export function describePng(data: string): string {
  const colors =
    [" grayscale", "", "/color RGB", " colormap", " gray+alpha", "", "/color RGBA"][byteAt(data, 25)] ?? "";
  const size = `${bigEndian(data, 16, 4)} x ${bigEndian(data, 20, 4)}`;
  return `PNG image data, ${size}, ${byteAt(data, 24)}-bit${colors}, ${byteAt(data, 28) ? "" : "non-"}interlaced`;
}

export function describeGif(data: string): string {
  const [width, height] = [littleEndian(data, 6, 2), littleEndian(data, 8, 2)];
  return `GIF image data, version ${data.slice(3, 6)},${width ? ` ${width} x` : ""}${height ? ` ${height}` : ""}`;
}

export function describeJpeg(data: string): string {
  const parts = ["JPEG image data"];
  if (data.startsWith("JFIF", 6) && data.length > 12) {
    parts.push(
      `JFIF standard ${byteAt(data, 11)}.${String(byteAt(data, 12)).padStart(2, "0")}`,
      ["aspect ratio", "resolution (DPI)", "resolution (DPCM)"][byteAt(data, 13)] ?? "",
      `density ${bigEndian(data, 14, 2)}x${bigEndian(data, 16, 2)}`,
      `segment length ${bigEndian(data, 4, 2)}`,
    );
  }
  for (let at = 2, count = 0; data[at] === "\xff" && count < MAX_JPEG_SEGMENTS; count++) {
    const frame = ["baseline", "extended sequential", "progressive"][byteAt(data, at + 1) - 0xc0];
    if (frame) {
      const size = `${bigEndian(data, at + 7, 2)}x${bigEndian(data, at + 5, 2)}`;
      parts.push(frame, `precision ${byteAt(data, at + 4)}`, size, `components ${byteAt(data, at + 9)}`);
    }
    at += 2 + bigEndian(data, at + 2, 2);
  }
  return details(...parts);
}

export function describeBitmap(data: string): string {
  const number = (at: number, size = 4): number => littleEndian(data, at, size) | 0;
  return details(
    "PC bitmap, Windows 3.x format",
    `${number(18)} x ${number(22)} x ${number(28, 2)}`,
    number(34) > 0 && `image size ${number(34)}`,
    number(38) > 0 && `resolution ${number(38)} x ${number(42)} px/m`,
    `cbSize ${number(2)}`,
    `bits offset ${number(10)}`,
  );
}

export function describeWave(data: string): string {
  const channels = littleEndian(data, 22, 2);
  const layout = ["", "mono", "stereo"][channels] ?? `${channels} channels`;
  const format = `Microsoft PCM, ${littleEndian(data, 34, 2)} bit, ${layout} ${littleEndian(data, 24, 4)} Hz`;
  return details(
    "RIFF (little-endian) data, WAVE audio",
    data.startsWith("fmt ", 12) && byteAt(data, 20) === 1 && format,
  );
}

export function describePdf(data: string): string {
  const pages = /\/Count ?([0-9]{1,9})/.exec(data)?.[1];
  return details(`PDF document, version ${data.slice(5, 8)}`, pages && `${pages} pages`);
}
