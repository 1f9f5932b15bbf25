import type * as Sucrase from "sucrase";

const NAMESPACE = /^[ \t]*(?:export[ \t]+)?(?:namespace|module)[ \t]+[\w$.]+(?=[ \t\r\n]*\{)/gm;

/** Makes the function that turns TypeScript into JavaScript with the same lines. Nothing is type-checked. */
export function typeStripper(load: () => typeof Sucrase): (source: string) => string {
  const strip = (source: string): string =>
    load().transform(source, {
      transforms: ["typescript"],
      disableESTransforms: true,
      injectCreateRequireForImportRequire: false,
    }).code;
  const substance = (code: string): string => code.replace(NAMESPACE, "").replace(/[ \t\r\n{};]/g, "");

  return (source) => {
    const code = strip(source);
    // Sucrase drops every namespace. As a plain block, one that holds only types leaves nothing either.
    const asBlocks = source.replace(NAMESPACE, "");
    if (asBlocks !== source && substance(strip(asBlocks)) !== substance(code))
      throw new SyntaxError("A TypeScript namespace that holds values is not supported: use a module or an object");
    return code;
  };
}
