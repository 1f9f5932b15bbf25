export { dd } from "./dd/dd.ts";
export { base32, base64, basenc } from "./encodings/basenc.ts";
export { hd, hexdump } from "./hexdump/hexdump.ts";
export { od } from "./od/od.ts";
export { cksum } from "./sums/cksum.ts";
export { b2sum, md5sum, sha1sum, sha224sum, sha256sum, sha384sum, sha512sum } from "./sums/hashsum.ts";
export { sum } from "./sums/sum.ts";
export { xxd } from "./xxd/xxd.ts";
