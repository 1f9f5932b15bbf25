export { gunzip, gzip, zcat } from "./compressors/gzip.ts";
export { tar } from "./tar/tar.ts";
