What Node has and the sandbox lacks.

### a missing module or function is named
node -e '
for (const f of [() => require("http"), () => require("node:test"), () => fs.watch("."), () => crypto.createCipheriv(), () => child_process.spawn("ls")])
  try { f() } catch (e) { console.log(e.code, e.message) }
fetch("https://example.invalid").catch((e) => console.log(e.message))'
#~ these need a network, threads or the operating system
#> ERR_NOT_IN_SANDBOX The module 'node:http' is not available in this sandbox: use curl for the network
#> ERR_NOT_IN_SANDBOX The module 'node:test' is not available in this sandbox
#> ERR_NOT_IN_SANDBOX fs.watch is not available in this sandbox
#> ERR_NOT_IN_SANDBOX crypto.createCipheriv is not available in this sandbox
#> ERR_NOT_IN_SANDBOX child_process.spawn is not available in this sandbox: use spawnSync, execSync or exec
#> fetch is not available in this sandbox: use curl for the network
