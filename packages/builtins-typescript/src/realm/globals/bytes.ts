// Uint8Array's conversions, which QuickJS does not have yet.
import { host, toUtf8 } from "../host.ts";
import { addMissingFunctions } from "../missing.ts";
import { hidden } from "./define.ts";

hidden(Uint8Array, {
  fromHex: (text: string): Uint8Array => host.fromDigits(toUtf8(text), "hex", undefined),
  fromBase64: (text: string, options?: object): Uint8Array => host.fromDigits(toUtf8(text), "base64", options),
});

hidden(Uint8Array.prototype, {
  toHex(this: Uint8Array): string {
    return host.decode(this, "hex");
  },
  toBase64(this: Uint8Array, options?: object): string {
    return host.toBase64(this, options);
  },
});

addMissingFunctions("Uint8Array", Uint8Array.prototype, "setFromBase64 setFromHex");
