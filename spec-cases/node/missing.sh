What Node has and the sandbox lacks.

### a missing module or function is named
node -e '
for (const f of [() => require("http"), () => require("node:sqlite"), () => path.win32, () => RegExp.$1, () => fs.watch("."), () => crypto.createCipheriv(), () => child_process.fork("a.js")])
  try { f() } catch (e) { console.log(e.code, e.message) }
fetch("https://example.invalid").catch((e) => console.log(e.message))'
#~ these need a network, threads or the operating system
#> ERR_NOT_IN_SANDBOX The module 'node:http' is not available in this sandbox: use curl for the network
#> ERR_NOT_IN_SANDBOX The module 'node:sqlite' is not available in this sandbox
#> ERR_NOT_IN_SANDBOX path.win32 is not available in this sandbox
#> ERR_NOT_IN_SANDBOX RegExp.$1 is not available in this sandbox
#> ERR_NOT_IN_SANDBOX fs.watch is not available in this sandbox
#> ERR_NOT_IN_SANDBOX crypto.createCipheriv is not available in this sandbox
#> ERR_NOT_IN_SANDBOX child_process.fork is not available in this sandbox
#> fetch is not available in this sandbox: use curl for the network
