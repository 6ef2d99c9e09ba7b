// The event loop of the JavaScript boards.
//
// The engine runs promise jobs only when a call from C++ returns, so C++ calls `turn` again and
// again, and each turn does one task: the program's main part, a timer or a key.

import { awaitProgram, host, Load, mark } from "../common/channel";
import { Board, fail, haltedBy, idle, poll, start, step } from "../common/clock";
import { failWith } from "../common/exceptions";
import { itemAt, resetLists } from "../common/lists";
import { seedRandom } from "../common/random";
import { watchGlobals } from "../common/variables";
import { clearTimers, nextTimerDue, takeDueTimer } from "./timers";

export interface Platform extends Board {
    /** Global names that the real platform has. */
    realNames: readonly string[];
    /** The members of the board's objects, for when one is misspelt. */
    memberNames(): string[];
    /** Makes everything new, and gives the program's globals. `page` is what its HTML said. */
    open(page: Page, load: Load, reloading: boolean): Record<string, unknown>;
    /** After the program's main part has run. */
    loaded(): void;
    /** Nothing is planned, and no key is awaited. */
    exhausted?(): void;
}

export interface Page {
    width?: number;
    height?: number;
    elements?: { id: string; tag: string; className: string; text: string }[];
    rules?: [selectors: string, declarations: string][];
}

let platform: Platform;
let load: Load | undefined;
let main: ((page: (facts: Page) => void) => () => void) | undefined;
let tasks: (() => void)[] = [];
let ticks: (() => void)[] = [];
let engineGlobals: Map<string | symbol, PropertyDescriptor>;
let givenGlobals: string[] = [];

export function queueTask(task: () => void): void {
    tasks.push(task);
}

/** Node's `process.nextTick`: after the running task, and before the promise jobs that it made. */
export function queueTick(tick: () => void): void {
    ticks.push(tick);
}

function runTicks(): void {
    while (ticks.length > 0) ticks.shift()!();
}

function back(value: unknown, position: number): unknown {
    mark[0] = position;
    return value;
}

/** A program in non-strict mode leaves its undeclared variables behind. */
function forgetGlobals(): void {
    for (const name of [...Object.keys(globalThis), ...givenGlobals]) {
        const original = engineGlobals.get(name);
        if (original) Object.defineProperty(globalThis, name, original);
        else Reflect.deleteProperty(globalThis, name);
    }
}

function compile(loaded: Load): typeof main {
    try {
        // core/program writes calls to these names into the program.
        return new Function("$$step", "$$at", "$$globals", "$$back", `return $$page => {${loaded.program}\n}`)(step, itemAt, watchGlobals, back);
    } catch (thrown) {
        // Only the engine checks regular expressions. A fault needs a screen to be reported with.
        platform.open({}, loaded, false);
        throw thrown;
    }
}

function openProgram(reloading: boolean): void {
    tasks = [];
    ticks = [];
    clearTimers();
    forgetGlobals();
    main ??= compile(load!);
    let page: Page = {};
    const body = main!(facts => (page = facts));
    const globals = platform.open(page, load!, reloading);
    givenGlobals = Object.keys(globals);
    for (const name of givenGlobals) {
        Object.defineProperty(globalThis, name, { value: globals[name], writable: true, configurable: true });
    }
    queueTask(() => platform.loaded());
    body.call(globals.module ? globals.exports : globalThis);
}

/** Starts the program afresh, while the time runs on. */
export function reload(): void {
    tasks = [() => openProgram(true)];
}

function begin(seed: number): void {
    resetLists();
    seedRandom(seed);
    // The parent may look before its first order, when there is no screen yet.
    let hasScreen = false;
    start({
        ...platform,
        look: () => (hasScreen ? platform.look() : {}),
        key: (name, down) => queueTask(() => platform.key(name, down)),
    });
    hasScreen = true;
    openProgram(false);
}

function runTask(): void {
    for (;;) {
        const task = tasks.shift() ?? takeDueTimer();
        if (task) {
            poll();
            return task();
        }
        if (nextTimerDue() === Infinity && !platform.listens()) platform.exhausted?.();
        idle(nextTimerDue());
    }
}

function knownNames(fault: string): string[] | undefined {
    if (fault === "unknown-name") return Object.getOwnPropertyNames(globalThis);
    if (fault !== "not-a-function") return undefined;
    const builtIn = [Math, JSON, Object, Array, Promise, Array.prototype, String.prototype, Number.prototype, Map.prototype, Set.prototype, Promise.prototype];
    return [...platform.memberNames(), ...builtIn.flatMap(owner => Object.getOwnPropertyNames(owner))];
}

/** The global name that an error of the engine's complains of. */
function missingGlobal(thrown: unknown): string | undefined {
    if (!(thrown instanceof ReferenceError || thrown instanceof TypeError)) return undefined;
    return /^(?:Can't find variable: |(?:undefined is not an? \w+ \(evaluating '(?:new )?)?(?:window|global|globalThis|self)\.)(\w+)/
        .exec(thrown.message)?.[1];
}

function report(thrown: unknown): void {
    if (haltedBy()) return;
    try {
        const missing = missingGlobal(thrown);
        if (missing && !(missing in globalThis) && platform.realNames.includes(missing)) fail("unsupported", missing);
        failWith(thrown, knownNames);
    } catch {
        // The parent has ended the run.
    }
}

function turn(): boolean {
    const end = haltedBy();
    if (end && end.again === undefined) return false;
    try {
        if (!load) begin((load = awaitProgram()).seed);
        else if (end) begin(end.again!);
        else if (ticks.length === 0) runTask();
        runTicks();
    } catch (thrown) {
        report(thrown);
    }
    return true;
}

export function serve(served: Platform): void {
    platform = served;
    // Ways to see the real world, or to run code without step marks.
    for (const name of ["Atomics", "FinalizationRegistry", "SharedArrayBuffer", "Temporal", "WeakRef", "WebAssembly", "eval"]) {
        Reflect.deleteProperty(globalThis, name);
    }
    engineGlobals = new Map(Reflect.ownKeys(globalThis).map(name => [name, Object.getOwnPropertyDescriptor(globalThis, name)!]));
    host.turn = turn;
    host.rejected = (_promise, reason) => report(reason);
}
