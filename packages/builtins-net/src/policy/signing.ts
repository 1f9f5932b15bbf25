import type { HeaderList, RequestSigning } from "@sandshell/bashkit-core";

const LIFETIME_SECONDS = 300;

/** The headers of an RFC 9421 signature. It goes by the real time, whatever clock scripts see. */
export async function signatureOf(
  { privateKey, keyId }: RequestSigning,
  method: string,
  url: URL,
): Promise<HeaderList> {
  const covered = { "@method": method, "@authority": url.host, "@target-uri": url.origin + url.pathname + url.search };
  const created = Math.floor(Date.now() / 1000);
  const names = Object.keys(covered).map((name) => `"${name}"`);
  const parameters = `(${names.join(" ")});created=${created};expires=${created + LIFETIME_SECONDS};keyid=${JSON.stringify(keyId)};alg="ed25519";tag="web-bot-auth"`;
  const base = Object.entries({ ...covered, "@signature-params": parameters })
    .map(([name, value]) => `"${name}": ${value}`)
    .join("\n");
  const signature = await crypto.subtle.sign("Ed25519", privateKey, new TextEncoder().encode(base));
  return [
    ["Signature-Input", `sig1=${parameters}`],
    ["Signature", `sig1=:${new Uint8Array(signature).toBase64()}:`],
  ];
}
