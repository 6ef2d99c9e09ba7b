// Starting and pausing fibers, and the clock: `control`, `loops` and the timing half of `basic`.

import { fail, micros, millis, poll } from "../common/clock";
import { Action, asleep, sleep, spawn, Task, waitIn } from "./fibers";

const foreverGapMs = 20;

let startedAtMs = 0;
/** What `waitMicros` has been asked for beyond whole milliseconds. */
let owedMicros = 0;
let restart: () => void;

/** Starts the program's clock. `onReset` must drop every fiber and begin the program again. */
export function startControl(onReset: () => void): void {
    startedAtMs = millis();
    owedMicros = 0;
    restart = onReset;
}

export function runningMillis(): number {
    return millis() - startedAtMs;
}

export const clock = {
    runningTime(): number {
        poll();
        return runningMillis();
    },
    runningTimeMicros(): number {
        poll();
        return micros() - 1000 * startedAtMs;
    },
};

function* once(action: Action): Task {
    yield action();
}

/** `gap` gives the wait after a round from the time that the round took. */
function* repeat(action: Action, gap: (took: number) => number): Task {
    for (;;) {
        const start = millis();
        yield action();
        yield asleep(gap(millis() - start));
    }
}

function inBackground(action: Action): void {
    spawn(once(action));
}

export const timing = {
    pause: sleep,
    forever: (action: Action): void => spawn(repeat(action, () => foreverGapMs)),
};

export const loops = {
    everyInterval: (ms: number, action: Action): void => spawn(repeat(action, took => ms - took)),
};

export const control = {
    inBackground,
    runInBackground: inBackground,
    runInParallel: inBackground,
    millis: clock.runningTime,
    micros: clock.runningTimeMicros,
    *waitMicros(length: number): Task {
        owedMicros += Math.max(0, length | 0);
        const ms = Math.floor(owedMicros / 1000);
        owedMicros %= 1000;
        if (ms > 0) yield* sleep(ms);
        else poll();
    },
    deviceName: (): string => "snake",
    deviceSerialNumber: (): number => 42,
    fail: (message: string): never => fail("thrown", `${message}`),
    assert(holds: boolean, message = "control.assert"): void {
        if (!holds) fail("thrown", `${message}`);
    },
    *reset(): Task {
        restart();
        yield* waitIn([]);
    },
};

export function* pauseUntil(condition: Action, timeout = 0): Task {
    const start = millis();
    while (!(yield condition()) && !(timeout > 0 && millis() - start >= timeout)) yield* sleep(50);
}
