// What `inspect` asks of V8. The build patches the library to find these among the natives.
import { hidden } from "../globals/define.ts";
import { engine } from "../host.ts";

const FULFILLED = 1;
const REJECTED = 2;

const ONLY_ENUMERABLE = 2;

const isIndex = (key: PropertyKey): boolean => typeof key === "string" && /^(0|[1-9]\d*)$/.test(key);

Object.assign(engine, {
  /** The keys of an array that are no indices. */
  namedKeys(array: object, filter = ONLY_ENUMERABLE): PropertyKey[] {
    const all = Reflect.ownKeys(array);
    const named = all.slice(all.findLastIndex(isIndex) + 1);
    const keys = named.filter((key) => filter !== ONLY_ENUMERABLE || {}.propertyIsEnumerable.call(array, key));
    // A regex's match has these in another order in V8.
    if (keys[0] === "groups" && keys[1] === "index") keys.splice(2, 0, keys.shift()!);
    return keys;
  },

  promiseDetails(promise: unknown, pending: unknown, rejected: unknown): unknown[] {
    const state = engine.promiseState(promise);
    if (state !== FULFILLED && state !== REJECTED) return [pending];
    return [state === REJECTED ? rejected : "fulfilled", engine.promiseResult(promise)];
  },

  /** There is no peeking into an iterator, so it is read to its end, and then made to give the same again. */
  previewEntries(collection: Iterable<unknown>, isIterator = false): unknown[] {
    if (!isIterator) return [];
    const items = [...collection];
    const replay = items.values();
    hidden(collection, { next: () => replay.next() });
    const arePairs = items.length > 0 && items.every((item) => Array.isArray(item) && item.length === 2);
    return [arePairs ? items.flat() : items, arePairs];
  },
});
