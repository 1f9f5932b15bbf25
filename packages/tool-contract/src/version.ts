import manifest from "../package.json" with { type: "json" };

/** The version of Bashkit. */
export const getVersion = (): string => manifest.version;
