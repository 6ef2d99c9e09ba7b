// The line to the parent process. docs/architecture.md describes the messages.

export type Key = [ms: number, name: string, down: boolean];

export interface Load {
    program: string;
    seed: number;
    /** Whether a person is watching, who sees more than the frame's cells. */
    detailed: boolean;
    /** The program's own pictures and sounds, by name. */
    assets: Record<string, AssetFacts>;
    /** How many of its prompts wait for an answer. */
    answers: number;
}

/** See core/media/assetfacts.h. */
export interface AssetFacts {
    width?: number;
    height?: number;
    pixels?: string;
    ms?: number;
}

/** What child/engine.h provides, and what it calls. */
interface Host {
    exchange(line: string): string;
    mark: Int32Array;
    /** A new global object, with built-ins of its own. Set `rejected` first. */
    makeRealm(): typeof globalThis;
    /** Runs a text as a script of the newest realm, and gives its value. */
    runScript(text: string): unknown;
    /** See pagelibraries.h. */
    library(name: string): string;
    /** Keeps a text for the next engine, and gives the one that was kept before. */
    note(text: string): string;
    /** See terminalscreen.h. */
    terminal(text: string): string;
    /** Called until it gives false. */
    turn?: () => boolean;
    /** Told of each rejected promise that nobody handles. */
    rejected?: (promise: unknown, reason: unknown) => void;
}

export interface Advance {
    until: number;
    keys: Key[];
    stopAtFrame: boolean;
    /** Holds the program before this statement, counted from 1; 0 for none. */
    stopAtStep: number;
    /** Holds it before any statement whose mark is in one of these ranges. */
    breakpoints: [from: number, to: number][];
}

/** Asks for the program's state, and changes nothing. */
export interface Inspect {
    look: true;
}

/** Ends the run. With a seed, the same program then runs again. */
export interface End {
    again?: number;
}

export interface Reply {
    /** Everything before this millisecond has happened, and all of it too unless `held`. */
    now: number;
    /** When the program acts next unless a key comes first; -1 for never. */
    next: number;
    finished: boolean;
    /** How many statements have begun. */
    step: number;
    /** The mark of the statement that it stands before; -1 if it is not held. */
    held: number;
    events: object[];
}

export const { host } = globalThis as unknown as { host: Host };

/** Holds the step mark of the running statement. */
export const mark: Int32Array = host.mark;

export function awaitProgram(): Load {
    return JSON.parse(host.note("") || host.exchange(""));
}

/** Leaves a program for the next engine's `awaitProgram`. */
export function handOver(load: Load): void {
    host.note(JSON.stringify(load));
}

/** Sends the reply, if any, and waits. */
export function awaitCommand(reply?: object): Advance | Inspect | End {
    return JSON.parse(host.exchange(reply ? JSON.stringify(reply) : ""));
}
