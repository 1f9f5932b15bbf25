How node finds its script, and how it ends.

### -p prints the value of its code
node -p '1 + 2'; node -p '"é" + "日本😀"'; node -p '({ a: [1, 2], b: null })'; node -pe 'undefined'; node --print --eval '2n ** 70n'
#> 3
#> é日本😀
#> { a: [ 1, 2 ], b: null }
#> undefined
#> 1180591620717411303424n

### -e has arguments, and Node's modules without require
node -e 'console.log(process.argv.slice(1), path.basename("/a/b.txt"), typeof fs.readFileSync, __filename)' a 'b c' -- -x
node -e 'console.log(process.argv.slice(1))' -- --flag
#> [ 'a', 'b c', '--', '-x' ] b.txt function [eval]
#> [ '--flag' ]

### a file gets its path and its arguments, options too
echo 'console.log(process.argv.slice(1), __filename, __dirname, require.main === module)' > main.js
node main.js -v --help x; node main; mkdir app; cp main.js app/index.js; node app
#> [ '/home/user/main.js', '-v', '--help', 'x' ] /home/user/main.js /home/user true
#> [ '/home/user/main' ] /home/user/main.js /home/user true
#> [ '/home/user/app' ] /home/user/app/index.js /home/user/app true

### the script may come on standard input
echo 'console.log(6 * 7)' | node
node - one <<'JS'
console.log(process.argv.slice(1), typeof require);
JS
echo '[1, 2].length' | node -p
#> 42
#> [ '-', 'one' ] function
#> 2

### a shebang runs node
printf '#!/usr/bin/env node\nconsole.log("hi", process.argv[2]);\n' > tool; chmod +x tool; ./tool there
#> hi there

### a file with a BOM and CRLF runs
printf '\xef\xbb\xbfconst s = `a\r\nb`;\r\nconsole.log(JSON.stringify(s), "é");' > a.js; node a.js
#> "a\nb" é

### --check reports syntax and runs nothing
echo 'console.log(1)' > good.js; echo 'let = = 1' > bad.js; echo 'import x from "nope"; console.log(x)' > good.mjs
node --check good.js; echo $?; node -c good.mjs; echo $?; node --check bad.js 2>err; echo $?; grep -o '^SyntaxError' err
#> 0
#> 0
#> 1
#> SyntaxError

### --require and --import come first
echo 'globalThis.a = 1' > a.js; echo 'globalThis.b = await 2' > b.mjs; echo 'console.log(a, b)' > main.js
node -r ./a.js --import ./b.mjs main.js
#> 1 2

### exit, exitCode and the exit event
node -e 'process.on("exit", (c) => console.log("bye", c)); try { process.exit(3) } finally { console.log("no") }'; echo $?
node -e 'process.exitCode = 4; setTimeout(() => console.log("later"), 1)'; echo $?
node -e 'process.exit(257)'; echo $?
#> bye 3
#> 3
#> later
#> 4
#> 1

### an uncaught error ends with 1, and is reported with its place
printf 'console.log("before");\nfunction f() {\n  throw new RangeError("too big");\n}\nf();\n' > a.js
node a.js 2>err; echo $?; head -2 err; grep -E '^(RangeError|Node)' err; grep -o 'at f (/home/user/a.js:3' err
#> before
#> 1
#> /home/user/a.js:3
#>   throw new RangeError("too big");
#> RangeError: too big
#> Node.js v26.15.1
#> at f (/home/user/a.js:3

### an unhandled rejection ends with 1
node -e '(async () => { await null; throw new Error("late") })()' 2>err; echo $?; grep '^Error' err
node -e 'process.on("unhandledRejection", (e) => console.log("seen", e)); Promise.reject(1); Promise.reject(2).catch(() => {})'
node -e 'process.on("uncaughtException", (e) => console.log("caught", e.message)); setTimeout(() => { throw new Error("x") })'
#> 1
#> Error: late
#> seen 1
#> caught x

### a top-level await that never ends gives 13
node --input-type=module -e 'await new Promise(() => {})' 2>&1 | grep -o '^Warning.* await'; echo ${PIPESTATUS[0]}
#> Warning: Detected unsettled top-level await
#> 13

### a missing script or module is an error
node nope.js 2>err; echo $?; grep '^Error' err
node -e 'try { require("lodash") } catch (e) { console.log(e.code, e.message.split("\n")[0]) }'
#> 1
#> Error: Cannot find module '/home/user/nope.js'
#> MODULE_NOT_FOUND Cannot find module 'lodash'

### variables are the exported ones, and always text
A=é; export B=日本; C=3 node -e 'process.env.N = 1; console.log(process.env.A, process.env.B, process.env.C, typeof process.env.N, process.cwd())'
#> undefined 日本 3 string /home/user

### output keeps its order, and any byte
node -e 'console.log(1); console.error(2); process.stdout.write("3\n"); console.warn(4)' 2>&1
printf '\0\xff\xc3' | node -e 'process.stdin.pipe(process.stdout)' | od -An -tx1
#> 1
#> 2
#> 3
#> 4
#>  00 ff c3

### -p prints last, when a promise has settled
node -p 'setTimeout(() => console.log(1)); Promise.resolve().then(() => 2)'
#> 1
#> Promise { 2 }

### the environment wins over --env-file, and a later file over an earlier
printf 'A=1\r\nB=1\r\nC="é # x"\r\n' > a; echo 'B=2' > b
A=0 node --env-file a --env-file=b --env-file-if-exists=no -p 'const { A, B, C } = process.env; [A, B, C]'; node --env-file=no -e 1; echo $?
#> [ '0', '2', 'é # x' ]
#> 9
#! no not found. Continuing without it.
#! node: no: not found

### code with types is TypeScript, as a module too
echo 'export const n = 2' > n.mjs
node -e 'import { n } from "./n.mjs"; const m: number = n; console.log(m)'; node -p 'const [a, b] = [1, 2]; a < b > (0)'
#> 2
#> true

### NODE_PATH is searched last
mkdir lib; echo 'module.exports = 1' > lib/x.js; NODE_PATH=lib node -p 'require("x")'
#> 1

### --run starts in the package's folder, and passes on its arguments
mkdir -p a node_modules/.bin; printf '#!/bin/sh\npwd; printf "[%%s]" "$@"; exit 3' > node_modules/.bin/tool; chmod +x node_modules/.bin/tool
echo '{"scripts":{"t":"tool x"}}' > package.json; cd a; node --run t -- "a b" '$c'; echo " $?"; node --run nope 2>&1 | head -1
#> /home/user
#> [x][a b][$c] 1
#> Missing script: "nope" for /home/user/package.json
