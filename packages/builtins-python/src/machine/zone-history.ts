import { namedZone, timeZone, UTC, type ZoneSetting } from "@sandshell/bashkit-base";

type Change = readonly [seconds: number, offset: number, isDst: boolean, abbreviation: string];

const FIRST = Date.UTC(1840, 0) / 1000;
const LAST = Date.UTC(2100, 0) / 1000;
/** Clocks that were changed, and changed back sooner than this, may be missed. */
const STRIDE = 14 * 86_400;

/** The first setting of a zone's clocks, and each change. `Intl` has no list of them, so they are searched for. */
export function zoneHistory(name: string): Change[] | undefined {
  const zone = name !== "" && timeZone(name) === UTC ? UTC : namedZone(name);
  if (!zone) return undefined;
  const changes: Change[] = [];
  for (let from = FIRST; from < LAST;) {
    const { offset, isDst, abbreviation } = zone.at(from);
    changes.push([from, offset, isDst, abbreviation]);
    const holds = (setting: ZoneSetting): boolean => setting.offset === offset;
    let until = from + STRIDE;
    for (; until < LAST && holds(zone.at(until)); until += STRIDE) from = until;
    while (until - from > 1) {
      const middle = Math.floor((from + until) / 2);
      if (holds(zone.at(middle))) from = middle;
      else until = middle;
    }
    from = until;
  }
  return changes;
}
