// The line to the parent process. docs/architecture.md describes the messages.

export type Key = [ms: number, name: string, down: boolean];

export interface Load {
    program: string;
    seed: number;
}

export interface Advance {
    until: number;
    keys: Key[];
    stopAtFrame: boolean;
}

/** Ends the run. With a seed, the same program then runs again in the same context. */
export interface End {
    again?: number;
}

export interface Reply {
    /** Everything up to and including this millisecond has happened. */
    now: number;
    /** When the program acts next unless a key comes first; -1 for never. */
    next: number;
    finished: boolean;
    events: object[];
}

// Taken out of the program's reach before it starts.
const globals = globalThis as { host?: { exchange(line: string): string; mark: Int32Array } };
const host = globals.host!;
delete globals.host;
const { parse, stringify } = JSON;

/** Holds the step mark of the running statement. */
export const mark: Int32Array = host.mark;

export function awaitProgram(): Load {
    return parse(host.exchange(""));
}

/** Sends the reply, if any, and waits. */
export function awaitAdvance(reply?: Reply): Advance | End {
    return parse(host.exchange(reply ? stringify(reply) : ""));
}
