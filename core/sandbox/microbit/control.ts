// Starting and pausing fibers: `control`, `loops` and the timing half of `basic`.

import { millis } from "../common/clock";
import { input } from "./buttons";
import { Action, sleep, spawn, Task } from "./fibers";

const foreverGapMs = 20;

function* once(action: Action): Task {
    yield action();
}

/** `gap` gives the wait after a round from the time that the round took. */
function* repeat(action: Action, gap: (took: number) => number): Task {
    for (;;) {
        const start = millis();
        yield action();
        yield* sleep(gap(millis() - start));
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
    millis: input.runningTime,
    micros: input.runningTimeMicros,
};

export function* pauseUntil(condition: Action, timeout = 0): Task {
    const start = millis();
    while (!(yield condition()) && !(timeout > 0 && millis() - start >= timeout)) yield* sleep(50);
}
