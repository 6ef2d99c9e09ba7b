// Timers and clocks, on virtual time.

import { fail, micros, millis, poll } from "../common/clock";
import { extend, realm, share } from "../common/realm";
import { needFunction } from "./unsupported";

interface Timer {
    id: number;
    due: number;
    /** 0 for a timer that fires once. */
    every: number;
    action: () => void;
}

export type Callback = (...args: unknown[]) => unknown;

const mostTimers = 10_000;
const epoch = Date.UTC(2026, 0, 1, 12);

/** By due time, and first come first served within a millisecond. */
const timers: Timer[] = [];
let lastId = 0;

export function clearTimers(): void {
    timers.length = lastId = 0;
}

function insert(timer: Timer): number {
    if (timers.length >= mostTimers) fail("too-many-fibers");
    let place = timers.length;
    while (place > 0 && timers[place - 1].due > timer.due) place--;
    timers.splice(place, 0, timer);
    return timer.id;
}

export function runAt(due: number, action: () => void, every = 0): number {
    return insert({ id: ++lastId, due, every, action });
}

export function cancel(id: unknown): void {
    const index = timers.findIndex(timer => timer.id === Number(id));
    if (index >= 0) timers.splice(index, 1);
}

export function nextTimerDue(): number {
    return timers.length > 0 ? timers[0].due : Infinity;
}

export function takeDueTimer(): (() => void) | undefined {
    if (nextTimerDue() > millis()) return undefined;
    const timer = timers.shift()!;
    if (timer.every > 0) insert({ ...timer, due: Math.max(timer.due + timer.every, millis() + 1) });
    return timer.action;
}

function setTimer(repeats: boolean, callback: unknown, delay: unknown, args: unknown[]): number {
    // A browser ignores `setTimeout(move(), 100)` once `move` has run, which helps no pupil.
    if (typeof callback === "string") fail("unsupported", `${repeats ? "setInterval" : "setTimeout"}("…")`);
    needFunction(callback, repeats ? "setInterval" : "setTimeout");
    const ms = Math.max(1, Number(delay) | 0);
    return runAt(millis() + ms, () => Reflect.apply(callback, realm, args), repeats ? ms : 0);
}

export function dateNow(): number {
    poll();
    return epoch + millis();
}

export function installDate(): void {
    const RealDate = realm.Date;
    const VirtualDate = new Proxy(RealDate, {
        construct: (target, args: unknown[], heir) => Reflect.construct(target, args.length > 0 ? args : [dateNow()], heir),
        apply: () => new Date(dateNow()).toString(),
    });
    extend(RealDate, { now: dateNow });
    extend(RealDate.prototype, { constructor: VirtualDate });
    extend(realm, { Date: VirtualDate });
}

export const timerGlobals = {
    setTimeout: (callback: unknown, delay?: unknown, ...args: unknown[]): number => setTimer(false, callback, delay, args),
    setInterval: (callback: unknown, delay?: unknown, ...args: unknown[]): number => setTimer(true, callback, delay, args),
    clearTimeout: cancel,
    clearInterval: cancel,
    queueMicrotask: (callback: Callback): void => void Promise.resolve().then(() => callback()),
    performance: {
        timeOrigin: epoch,
        now(): number {
            poll();
            return micros() / 1000;
        },
    },
};

share(...Object.values(timerGlobals));
