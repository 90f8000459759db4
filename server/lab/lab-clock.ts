import type { Clock } from '../kit/clock';
import { platformCollection } from '../kit/store/collection';

export interface ClockSetting {
  offsetMs: number;
  /** The time that it shows while it is paused. */
  pausedAt?: number;
}

/** Stored, so that time does not go back at a restart, and does with a snapshot. */
export const clockSettings = platformCollection<ClockSetting>({
  name: 'lab-clock',
  idOf: () => 'clock',
});

interface Timer {
  due: number;
  callback: () => void;
  disarm?: () => void;
}

/** Another clock, shifted and at times paused. */
export class LabClock implements Clock {
  private current: ClockSetting = { offsetMs: 0 };
  private readonly timers = new Set<Timer>();

  constructor(private readonly base: Clock) {}

  get setting(): ClockSetting {
    return this.current;
  }

  get aheadMs(): number {
    const { pausedAt, offsetMs } = this.current;
    return pausedAt === undefined ? offsetMs : pausedAt - this.base.now();
  }

  now(): number {
    return this.current.pausedAt ?? this.base.now() + this.current.offsetMs;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer: Timer = { due: this.now() + delayMs, callback };
    this.timers.add(timer);
    this.arm(timer);
    return () => {
      timer.disarm?.();
      this.timers.delete(timer);
    };
  }

  /** The setting under which it would show `time` now. */
  showing(time: number, isPaused = this.current.pausedAt !== undefined): ClockSetting {
    return { offsetMs: time - this.base.now(), pausedAt: isPaused ? time : undefined };
  }

  set(setting: ClockSetting): void {
    this.current = setting;
    for (const timer of [...this.timers].toSorted((a, b) => a.due - b.due)) {
      if (timer.due <= this.now()) this.fire(timer);
      else if (this.timers.has(timer)) this.arm(timer);
    }
  }

  private arm(timer: Timer): void {
    timer.disarm?.();
    if (this.current.pausedAt === undefined)
      timer.disarm = this.base.after(timer.due - this.now(), () => this.fire(timer));
  }

  private fire(timer: Timer): void {
    timer.disarm?.();
    if (this.timers.delete(timer)) timer.callback();
  }
}
