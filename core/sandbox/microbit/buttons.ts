// Buttons A and B and the clock: the `input` namespace.

import { enums } from "microbit-facts";
import { micros, millis, poll } from "../common/clock";
import { Action, spawn, Task } from "./fibers";

const { A, B, AB } = enums.Button;
const longestClickMs = 1000;
const mostWaitingClicks = 6;

interface Handler {
    action: Action;
    /** Clicks being handled or waiting for that. */
    clicks: number;
}

const handlers = new Map<number, Handler>();
const downSince = new Map<number, number>();
/** Buttons whose press has become part of A+B, and so gives no click of its own. */
const chorded = new Set<number>();

export function resetButtons(): void {
    handlers.clear();
    downSince.clear();
    chorded.clear();
}

function* serve(handler: Handler): Task {
    for (; handler.clicks > 0; handler.clicks--) yield (0, handler.action)();
}

function click(button: number): void {
    const handler = handlers.get(button);
    if (!handler || handler.clicks > mostWaitingClicks) return;
    if (++handler.clicks === 1) spawn(serve(handler));
}

function release(button: number): void {
    const since = downSince.get(button);
    if (since === undefined) return;
    downSince.delete(button);
    const quick = millis() - since < longestClickMs;
    if (!chorded.delete(button)) {
        if (quick) click(button);
    } else if (quick && downSince.size > 0) {
        click(AB);
    }
}

export function key(name: string, down: boolean): void {
    if (name !== "a" && name !== "b") return;
    const button = name === "a" ? A : B;
    release(button);
    if (!down) return;
    downSince.set(button, millis());
    if (downSince.size === 2 && handlers.has(AB)) chorded.add(A).add(B);
}

export function listens(): boolean {
    return handlers.size > 0;
}

export const input = {
    onButtonPressed(button: number, action: Action): void {
        const handler = handlers.get(button);
        if (handler) handler.action = action;
        else handlers.set(button, { action, clicks: 0 });
    },
    buttonIsPressed(button: number): boolean {
        poll();
        return button === AB ? downSince.size === 2 : downSince.has(button);
    },
    runningTime(): number {
        poll();
        return millis();
    },
    runningTimeMicros(): number {
        poll();
        return micros();
    },
};
