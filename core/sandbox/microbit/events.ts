// The handlers of buttons, pins, the logo and gestures. A handler never overlaps itself.

import { Action, spawn, Task } from "./fibers";

const mostWaiting = 6;

interface Handler {
    action: Action;
    /** Events being handled or waiting for that. */
    pending: number;
}

const handlers = new Map<string, Handler>();

export function resetEvents(): void {
    handlers.clear();
}

/** Replaces the event's earlier action. */
export function listen(event: string, action: Action): void {
    const handler = handlers.get(event);
    if (handler) handler.action = action;
    else handlers.set(event, { action, pending: 0 });
}

export function listensTo(event: string): boolean {
    return handlers.has(event);
}

export function listens(): boolean {
    return handlers.size > 0;
}

function* serve(handler: Handler): Task {
    for (; handler.pending > 0; handler.pending--) yield (0, handler.action)();
}

export function raise(event: string): void {
    const handler = handlers.get(event);
    if (!handler || handler.pending > mostWaiting) return;
    if (++handler.pending === 1) spawn(serve(handler));
}
