CommonJS and ES modules.

### require finds files, folders and JSON, once each
mkdir -p lib/util; echo 'console.log("loading"); exports.add = (a, b) => a + b' > lib/math.js
echo 'module.exports = require("../math").add(1, 2)' > lib/util/index.js; echo '{"version":"1.2.3"}' > package.json
node -e 'console.log(require("./lib/util"), require("./lib/math.js"), require("./package.json").version, require.resolve("./lib/math"))'
#> loading
#> 3 { add: [Function (anonymous)] } 1.2.3 /home/user/lib/math.js

### a cycle sees what is exported so far
echo 'exports.early = 1; require("./b"); exports.late = 2' > a.js; echo 'console.log({ ...require("./a") })' > b.js; node a.js
#> { early: 1 }

### packages are found by main and by exports
mkdir -p node_modules/{old,@x/new} src
echo '{"main":"lib.js"}' > node_modules/old/package.json; echo 'module.exports = "old"' > node_modules/old/lib.js
echo '{"exports":{".":{"import":"./m.mjs","require":"./c.js"}}}' > node_modules/@x/new/package.json
echo 'export default "esm"' > node_modules/@x/new/m.mjs; echo 'module.exports = "cjs"' > node_modules/@x/new/c.js
cd src; node -p 'require("old") + require("@x/new")'; node --input-type=module -e 'import a from "old"; import b from "@x/new"; console.log(a + b)'
#> oldcjs
#> oldesm

### ES modules have live bindings, top-level await and import.meta
echo 'export let n = 0; export const bump = () => n++; export default "d"' > lib.mjs
cat > main.mjs <<'JS'
import d, { n, bump } from "./lib.mjs";
import * as all from "./lib.mjs";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "url";
bump();
console.log(d, n, Object.keys(all), (await readFile(new URL("lib.mjs", import.meta.url))).length);
console.log(import.meta.url, fileURLToPath(import.meta.url), import.meta.dirname, typeof require);
JS
node main.mjs
#> d 1 [ 'bump', 'default', 'n' ] 68
#> file:///home/user/main.mjs /home/user/main.mjs /home/user undefined

### package.json's type decides, and else the syntax
echo 'import os from "os"; console.log(JSON.stringify(os.EOL))' > a.js; node a.js 2>/dev/null
echo '{"type":"module"}' > package.json; echo 'console.log(typeof module)' | tee b.js > b.cjs; node b.js; node b.cjs
#> "\n"
#> undefined
#> object

### each kind of module loads the other
echo 'exports.a = 1' > c.cjs; echo 'export const b = 2' > m.mjs; echo '{"k":[1]}' > d.json
node --input-type=module -e 'import c, { a } from "./c.cjs"; import { createRequire } from "module"; console.log(c, a, createRequire(import.meta.url)("./d.json"))'
node -e 'console.log(require("./m.mjs").b); import("./m.mjs").then((m) => console.log(m.b))'
#> { a: 1 } 1 { k: [ 1 ] }
#> 2
#> 2

### JSON is imported with an attribute
echo '{"k":[1]}' > d.json; echo 'import d from "./d.json" with { type: "json" }; console.log(d)' > a.mjs; node a.mjs 2>/dev/null
#> { k: [ 1 ] }

### a failed import can be caught
echo 'throw new Error("boom")' > bad.mjs
node -e '(async () => { for (const name of ["./nope.mjs", "nope", "./bad.mjs"]) await import(name).catch((e) => console.log(e.code ?? e.message)) })()'
#> ERR_MODULE_NOT_FOUND
#> ERR_MODULE_NOT_FOUND
#> boom

### a module that throws is reported once
echo 'throw new Error("boom")' > bad.mjs; echo 'import "./bad.mjs"' > a.mjs; echo 'await 1; throw new Error("late")' > b.mjs
for name in a b; do node $name.mjs 2>err; echo $?; grep '^Error' err; done
#> 1
#> Error: boom
#> 1
#> Error: late

### a query loads a changed module again
node --input-type=module -e 'for (const n of [1, 2]) { fs.writeFileSync("m.mjs", `export default ${n}`); console.log((await import(`./m.mjs?v=/${n}`)).default) }'
#> 1
#> 2
