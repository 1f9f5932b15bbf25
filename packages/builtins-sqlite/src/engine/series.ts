// generate_series(START, STOP, STEP), a table-valued function that belongs to the sqlite3 program.
import { Code, Type } from "./api.ts";
import type { Engine } from "./engine.ts";

const SCHEMA = "CREATE TABLE x(value, start HIDDEN, stop HIDDEN, step HIDDEN)";
const DEFAULTS = [0n, 0xffffffffn, 1n];
const MODULE_FIELDS = 25;

/** Offsets in `sqlite3_index_info`, and in one of its constraints. */
const Info = { COUNT: 0, CONSTRAINTS: 4, USAGES: 16, PLAN: 20, COST: 40, ROWS: 48 } as const;
const Constraint = { OPERATOR: 4, USABLE: 5, SIZE: 12, USAGE_SIZE: 8 } as const;
const EQUALS = 2;
const TABLE_ERROR = 8;

interface Cursor {
  readonly args: readonly bigint[];
  readonly stride: bigint;
  readonly count: number;
  value: bigint;
  row: number;
}

/** The plan has a bit for each argument that was given. */
function choosePlan(engine: Engine, table: number, info: number): number {
  const given: (number | undefined)[] = [];
  let unusable = 0;
  for (let index = 0; index < engine.int(info + Info.COUNT); index++) {
    const constraint = engine.int(info + Info.CONSTRAINTS) + index * Constraint.SIZE;
    const place = engine.int(constraint) - 1;
    if (place < 0 || engine.heap[constraint + Constraint.OPERATOR] !== EQUALS) continue;
    if (engine.heap[constraint + Constraint.USABLE]) given[place] = index;
    else unusable |= 1 << place;
  }
  let plan = 0;
  let count = 0;
  for (const [place, index] of given.entries()) {
    if (index === undefined) continue;
    const usage = engine.int(info + Info.USAGES) + index * Constraint.USAGE_SIZE;
    engine.setInt(usage, ++count);
    engine.heap[usage + 4] = 1;
    plan |= 1 << place;
  }
  if (unusable & ~plan) return Code.CONSTRAINT;
  if (given[0] === undefined) {
    engine.setInt(table + TABLE_ERROR, engine.copy('first argument to "generate_series()" missing or unusable'));
    return Code.ERROR;
  }
  engine.setInt(info + Info.PLAN, plan);
  engine.data.setFloat64(info + Info.COST, 1, true);
  engine.data.setBigInt64(info + Info.ROWS, given[1] === undefined ? 2n ** 31n : 1000n, true);
  return Code.OK;
}

/** As in sqlite3 3.40, a negative step gives the same values as a positive one, backwards. */
function startCursor(engine: Engine, plan: number, argv: number): Cursor {
  const { api } = engine;
  let taken = 0;
  const values = DEFAULTS.map((_, place) => (plan & (1 << place) ? engine.int(argv + 4 * taken++) : 0));
  const args = values.map((value, place) => (value ? api.sqlite3_value_int64(value) : DEFAULTS[place]!));
  const [start, stop, step] = args as [bigint, bigint, bigint];
  const stride = step || 1n;
  const size = stride < 0 ? -stride : stride;
  const isEmpty = stop < start || values.some((value) => value && api.sqlite3_value_type(value) === Type.NULL);
  const count = isEmpty ? 0n : (stop - start) / size + 1n;
  return { args, stride, count: Number(count), value: stride < 0 ? start + (count - 1n) * size : start, row: 1 };
}

export function addSeries(engine: Engine, database: number): void {
  const { api } = engine;
  const cursors = new Map<number, Cursor>();
  const connect = engine.callback("iiiiii:i", (_database, _data, _count, _argv, out) => {
    engine.setInt(out, engine.struct([], 3));
    return engine.withText(SCHEMA, (schema) => api.sqlite3_declare_vtab(database, schema));
  });
  const plan = engine.callback("ii:i", (table, info) => choosePlan(engine, table, info));
  const open = engine.callback("ii:i", (_table, out) => engine.setInt(out, engine.struct([0])));
  const free = engine.callback("i:i", (pointer) => {
    cursors.delete(pointer);
    api.sqlite3_free(pointer);
  });
  const filter = engine.callback("iiiii:i", (cursor, bits, _text, _count, argv) => {
    cursors.set(cursor, startCursor(engine, bits, argv));
  });
  const next = engine.callback("i:i", (pointer) => {
    const cursor = cursors.get(pointer)!;
    cursor.value += cursor.stride;
    cursor.row++;
  });
  const isOver = engine.callback("i:i", (pointer) => {
    const { row, count } = cursors.get(pointer)!;
    return row > count;
  });
  const column = engine.callback("iii:i", (pointer, context, index) => {
    const { value, args } = cursors.get(pointer)!;
    api.sqlite3_result_int64(context, index === 0 ? value : args[index - 1]!);
  });
  const rowid = engine.callback("ii:i", (pointer, out) =>
    engine.data.setBigInt64(out, BigInt(cursors.get(pointer)!.row), true),
  );
  const module = engine.struct(
    [0, 0, connect, plan, free, 0, open, free, filter, next, isOver, column, rowid],
    MODULE_FIELDS,
  );
  engine.withText("generate_series", (name) => api.sqlite3_create_module(database, name, module, 0));
}
