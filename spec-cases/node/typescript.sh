# The commands that have no real counterpart, so these are not recorded.

### types are stripped from a file, and from what it imports
mkdir src; cat > src/shapes.ts <<'TS'
export interface Shape { area(): number }
export enum Kind { Square, Circle = 5 }
export class Square implements Shape {
  constructor(private readonly side: number) {}
  area(): number { return this.side ** 2 }
}
TS
cat > src/main.ts <<'TS'
import { Kind, Shape, Square } from "./shapes";
import type { Stats } from "node:fs";
const first = <T,>(items: readonly T[]): T => items[0]!;
const shapes = [new Square(3)] satisfies Shape[];
console.log(first(shapes).area(), Kind[5], shapes as unknown);
TS
node src/main.ts; ts src/main.ts; typescript < /dev/null
#~ there is no real `ts`, and Node takes only types that it can erase
#> 9 Circle [ Square { side: 3 } ]
#> 9 Circle [ Square { side: 3 } ]

### ts reads -e and standard input as TypeScript, and checks no types
ts -p 'const n: number = "text"; n'
echo 'import { join } from "path"; const p: string = await join("a", "b"); console.log(p)' | typescript
echo 'export = 1 as number' > a.cts; ts -e 'import a = require("./a.cts"); console.log(a)'
#~ there is no real `ts`, and Node takes only types that it can erase
#> text
#> a/b
#> 1

### errors name the line as it was written
printf 'interface A {\n  a: 1\n}\nthrow new Error("x") as Error\n' > a.ts; ts a.ts 2>&1 | head -2
printf '\nlet a: = 1\n' > b.ts; ts b.ts 2>&1 | head -4
#~ there is no real `ts`, and Node takes only types that it can erase
#> /home/user/a.ts:4
#> throw new Error("x") as Error
#> /home/user/b.ts:2
#> let a: = 1
#>
#> SyntaxError: Unexpected token

### a namespace that holds values is refused
ts -e 'namespace Types { export type A = 1 } console.log("fine")'
ts -e 'namespace Values { export const a = 1 }' 2>&1 | grep Error
#~ there is no real `ts`, and Node takes only types that it can erase
#> fine
#> SyntaxError: A TypeScript namespace that holds values is not supported: use a module or an object
