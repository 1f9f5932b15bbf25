// Numbers in a file's header. Bytes past the end count as zero.

export const byteAt = (data: string, at: number): number => data.charCodeAt(at) || 0;

export function littleEndian(data: string, at: number, size: number): number {
  return size === 0 ? 0 : byteAt(data, at) + 256 * littleEndian(data, at + 1, size - 1);
}

export function bigEndian(data: string, at: number, size: number): number {
  return size === 0 ? 0 : 256 * bigEndian(data, at, size - 1) + byteAt(data, at + size - 1);
}

/** Joins the details that apply. */
export const details = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");
