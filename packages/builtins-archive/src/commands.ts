export { bunzip2, bzcat, bzip2 } from "./compressors/bzip2.ts";
export { gunzip, gzip, zcat } from "./compressors/gzip.ts";
export { unxz, xz, xzcat } from "./compressors/xz.ts";
export { zegrep, zfgrep, zgrep } from "./compressors/zgrep.ts";
export { unzstd, zstd, zstdcat } from "./compressors/zstd.ts";
export { tar } from "./tar/tar.ts";
export { unzip } from "./zip/unzip.ts";
export { zip } from "./zip/zip.ts";
export { zipinfo } from "./zip/zipinfo.ts";
