// The signals that a script has handlers for, and its alarm.
import { BLOCK, DONE, ready, type Task } from "@sandshell/bashkit-base";
import { type Process, Signal } from "@sandshell/bashkit-core";
import { checkSignal } from "@sandshell/bashkit-guest";

export type Disposition = Parameters<Process["dispose"]>[1];
/** Seconds until it rings, or 0 if it is off; and then between rings. */
export type AlarmSetting = [left: number, interval: number];

/** A repeating alarm is the host's work, not the script's, so it may not ring faster than this. */
const LEAST_INTERVAL_MS = 1;

export class Alarm {
  private timer: ReturnType<Process["kernel"]["setTimer"]> | undefined;
  private interval = 0;

  constructor(private readonly process: Process) {}

  get setting(): AlarmSetting {
    if (!this.timer) return [0, 0];
    return [Math.max(this.timer.due - this.process.kernel.timerTime(), 0.001) / 1000, this.interval];
  }

  /** Gives the setting as it was. */
  set(seconds: number, interval: number): AlarmSetting {
    const { kernel } = this.process;
    const old = this.setting;
    if (this.timer) kernel.timers.cancel(this.timer);
    this.interval = interval && Math.max(interval, LEAST_INTERVAL_MS / 1000);
    this.timer = seconds > 0 ? kernel.setTimer(this.process, seconds * 1000, () => this.ring()) : undefined;
    return old;
  }

  private ring(): void {
    this.set(this.interval, this.interval);
    this.process.signal(Signal.ALRM);
  }
}

export function signalCalls(process: Process, alarm: Alarm) {
  return {
    dispose: (signal: number, disposition: Disposition): Task<void> => {
      checkSignal(signal);
      process.dispose(signal, disposition);
      return DONE;
    },
    /** The next that was caught, or 0. */
    takeSignal: (): Task<number> => ready(process.pendingSignals.shift() ?? 0),
    pause: (): Task<void> => pause(process),
    alarm: (): Task<AlarmSetting> => ready(alarm.setting),
    setAlarm: (seconds: number, interval: number): Task<AlarmSetting> => ready(alarm.set(seconds, interval)),
  };
}

function* pause({ pendingSignals }: Process): Task<void> {
  while (pendingSignals.length === 0) yield BLOCK;
}
