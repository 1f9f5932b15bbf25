import { detach } from "./text/bytes.ts";

const MAX_ENTRIES = 512;
const MAX_KEY_LENGTH = 1024;

/** Remembers what was compiled from short texts, such as patterns and formats. Its size is bounded. */
export class TextCache<T> {
  private readonly entries = new Map<string, T>();

  constructor(private readonly compile: (text: string) => T) {}

  get(text: string): T {
    if (text.length > MAX_KEY_LENGTH) return this.compile(text);
    let compiled = this.entries.get(text);
    if (compiled === undefined) {
      const key = detach(text);
      compiled = this.compile(key);
      if (this.entries.size >= MAX_ENTRIES) this.entries.clear();
      this.entries.set(key, compiled);
    }
    return compiled;
  }
}
