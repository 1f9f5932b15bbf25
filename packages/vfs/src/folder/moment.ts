// System calls are most of the cost of a real folder, so what the host has just said is believed for a moment.

const MOMENT_MS = 2;

/** Shared by all mounts, since two can show the same folder. */
let epoch = 0;

/** When the host was asked. */
export interface Moment {
  readonly epoch: number;
  readonly time: number;
}

export const thisMoment = (): Moment => ({ epoch, time: performance.now() });

export const isSameMoment = (then: Moment | undefined, now: Moment): boolean =>
  then?.epoch === now.epoch && now.time - then.time < MOMENT_MS;

/** Call this whenever code in this thread may have changed a real folder. */
export const distrustFolders = (): void => void epoch++;
