// A game's time has an entry of its own, so that a ticking tab never writes the game.
import { useEffect, useState } from "preact/hooks";
import { load, save } from "./storage";

interface Clock {
  elapsed: number;
  /** When it was last wound on, so that two tabs do not count the same second. */
  at: number;
}

const TICK_MS = 1000;
/** A longer silence means that the device slept. */
const LONGEST_TICK_MS = 5000;

const keyOf = (id: string) => `clock.${id}`;
const clockOf = (id: string) =>
  load<Clock>(keyOf(id), ({ elapsed, at }) => Number.isFinite(elapsed + at)) ?? { elapsed: 0, at: 0 };

export const elapsedOf = (id: string): number => clockOf(id).elapsed;
export const forgetClock = (id: string): void => save(keyOf(id), undefined);

/** The milliseconds spent on a game, which grow while it runs and is in view. */
export function useClock(id: string, isRunning: boolean): number {
  const [elapsed, setElapsed] = useState(() => elapsedOf(id));
  useEffect(() => {
    if (!isRunning) return undefined;
    let last = Date.now();
    const tick = () => {
      const now = Date.now();
      const clock = clockOf(id);
      const passed = Math.max(0, now - Math.max(last, Math.min(clock.at, now)));
      last = now;
      if (document.hidden || passed > LONGEST_TICK_MS) return;
      save(keyOf(id), { elapsed: clock.elapsed + passed, at: now });
      setElapsed(clock.elapsed + passed);
    };
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [id, isRunning]);
  return elapsed;
}

export function clockText(elapsed: number): string {
  const seconds = Math.floor(elapsed / 1000);
  const padded = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${padded(seconds)}`
    : `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`;
}
