// Cooperative fibers.
//
// The fiber rewrite turns the program's functions into generators and each call `f()` into
// `yield f()`. A yielded generator is pushed on the fiber's stack here; any other value goes
// straight back. So depth is counted exactly, whatever the engine's own stack is like.

import { mark } from "../common/channel";
import { fail, haltedBy, idle, millis, poll } from "../common/clock";
import { failWith } from "../common/exceptions";
import { deepestCall } from "../common/limits.json";
import { builtIn } from "../common/realm";

// What a call gives back is whatever the pupil's function returns.
export type Task<T = void> = Generator<unknown, T, any>;
export type Action = () => unknown;

export interface Fiber {
    calls: Task<unknown>[];
    /** The caller's step mark, for each call. */
    marks: number[];
    markAtWait: number;
    wake: number;
    /** Waiting inside `settle`, so that only that call can resume it. */
    pinned: boolean;
}

const maximumFibers = 1_000;

const suspended = Symbol("suspended");
// The board's generators and the program's have different prototypes.
const boardGenerators: { prototype: Task<unknown> } = Object.getPrototypeOf(function* () {});
let programGenerators: { prototype: object };
const { next, throw: raise } = boardGenerators.prototype;
function BoardTask(): void {}
function ProgramTask(): void {}
BoardTask.prototype = boardGenerators.prototype;

/** By waking time, and first come first served within a millisecond. */
const sleepers: Fiber[] = [];
let living = 0;
let current: Fiber;

export function resetFibers(): void {
    sleepers.length = living = 0;
}

export function learnGenerators(): void {
    programGenerators = Object.getPrototypeOf(new builtIn.Function("return function* () {}")());
    ProgramTask.prototype = programGenerators.prototype;
}

function isTask(value: unknown): value is Task<unknown> {
    return value instanceof ProgramTask || value instanceof BoardTask;
}

export function canWait(value: unknown): value is (...args: unknown[]) => Task<unknown> {
    if (typeof value !== "function") return false;
    const kind: unknown = Object.getPrototypeOf(value);
    return kind === programGenerators || kind === boardGenerators;
}

export function currentFiber(): Fiber {
    return current;
}

/** Makes a fiber runnable after `ms`, in place of any earlier plan. */
export function wake(fiber: Fiber, ms = 0): void {
    const planned = sleepers.indexOf(fiber);
    if (planned >= 0) sleepers.splice(planned, 1);
    fiber.wake = millis() + ms;
    let place = sleepers.length;
    for (; place > 0 && sleepers[place - 1].wake > fiber.wake; place--) sleepers[place] = sleepers[place - 1];
    sleepers[place] = fiber;
}

export function spawn(task: Task<unknown>): void {
    if (++living > maximumFibers) fail("too-many-fibers");
    wake({ calls: [task], marks: [-1], markAtWait: mark[0], wake: 0, pinned: false });
}

/** Yielding this does what `sleep` does, with one generator less. */
export function asleep(ms: number): symbol {
    wake(current, (ms | 0) > 0 ? ms | 0 : 0);
    return suspended;
}

export function* sleep(ms: number): Task {
    yield asleep(ms);
}

/** Waits until someone calls `wakeAll` on the list. */
export function* waitIn(waiters: Fiber[]): Task {
    waiters.push(current);
    yield suspended;
}

export function wakeAll(waiters: Fiber[]): void {
    for (const fiber of waiters.splice(0)) wake(fiber);
}

/** Runs until the fiber waits, or is back at `depth` calls; then gives that last call's value. */
function resume(fiber: Fiber, depth: number): unknown {
    const { calls, marks } = fiber;
    let value: unknown;
    let throwing = false;
    while (calls.length > depth) {
        const call = calls[calls.length - 1];
        let result: IteratorResult<unknown>;
        try {
            result = throwing ? raise.call(call, value) : next.call(call, value);
            // Most calls give nothing, or a number.
            while ((typeof (value = result.value) === "undefined" || typeof value === "number") && !result.done) result = next.call(call, value);
        } catch (thrown) {
            if (haltedBy()) throw thrown;
            calls.pop();
            marks.pop();
            value = thrown;
            throwing = true;
            continue;
        }
        throwing = false;
        if (result.done) {
            calls.pop();
            mark[0] = marks.pop()!;
        } else if (value === suspended) {
            fiber.markAtWait = mark[0];
            return suspended;
        } else if (isTask(value)) {
            if (calls.length >= deepestCall) fail("too-deep");
            calls.push(value);
            marks.push(mark[0]);
        }
    }
    if (throwing) throw value;
    return value;
}

/** Runs fibers as they fall due, until it is the turn of `waiting`. */
export function schedule(waiting?: Fiber): void {
    for (;;) {
        while (sleepers.length === 0 || sleepers[0].wake > millis()) {
            idle(sleepers.length > 0 ? sleepers[0].wake : Infinity);
        }
        poll();
        const fiber = (current = sleepers.shift()!);
        mark[0] = fiber.markAtWait;
        if (fiber === waiting) return;
        if (fiber.pinned) fail("cannot-wait");
        try {
            if (resume(fiber, 0) !== suspended) living--;
        } catch (thrown) {
            failWith(thrown);
        }
    }
}

/**
 * Finishes a call made where there is no `yield`: in a constructor, an accessor or a callback of
 * the engine's. If it waits, the other fibers run on top of this stack frame. That fails only
 * when a second fiber does the same and the first must wake before it.
 */
export function settle(value: unknown): unknown {
    if (!isTask(value)) return value;
    const fiber = current;
    const { pinned } = fiber;
    const depth = fiber.calls.push(value) - 1;
    fiber.marks.push(mark[0]);
    for (;;) {
        const result = resume(fiber, depth);
        if (result !== suspended) return result;
        fiber.pinned = true;
        schedule(fiber);
        fiber.pinned = pinned;
    }
}
