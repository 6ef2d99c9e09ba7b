// The event loop of the JavaScript boards.
//
// The engine runs promise jobs only when a call from C++ returns, so C++ calls `turn` again and
// again, and each turn does one task: the program's main part, a timer or a key.

import { host, Load, mark } from "../common/channel";
import { Board, fail, haltedBy, idle, poll, start, step } from "../common/clock";
import { failWith } from "../common/exceptions";
import { itemAt, resetLists } from "../common/lists";
import { seedRandom } from "../common/random";
import { builtIn, cleanRealm, extend, isA, prepareRealm, realm } from "../common/realm";
import { nextRun } from "../common/runs";
import { watchGlobals } from "../common/variables";
import { clearTimers, installDate, nextTimerDue, takeDueTimer } from "./timers";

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

function compile(loaded: Load): typeof main {
    try {
        // core/program writes calls to these names into the program.
        return new builtIn.Function("$$step", "$$at", "$$globals", "$$back", `return $$page => {${loaded.program}\n}`)(step, itemAt, watchGlobals, back);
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
    cleanRealm(load!.program);
    main ??= compile(load!);
    let page: Page = {};
    const body = main!(facts => (page = facts));
    const globals = platform.open(page, load!, reloading);
    extend(realm, globals);
    queueTask(() => platform.loaded());
    Reflect.apply(body, globals.module ? globals.exports : realm, []);
}

/** Starts the program afresh, while the time runs on. */
export function reload(): void {
    tasks = [() => openProgram(true)];
}

function begin(seed: number): void {
    resetLists();
    seedRandom(seed);
    // The parent may inspect the run before its first order, when there is no screen yet.
    let hasScreen = false;
    start({
        ...platform,
        inspect: () => (hasScreen ? platform.inspect() : {}),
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
    if (fault === "unknown-name") return Object.getOwnPropertyNames(realm);
    if (fault !== "not-a-function") return undefined;
    const owners = [Math, JSON, Object, Array, Promise, Array.prototype, String.prototype, Number.prototype, Map.prototype, Set.prototype, Promise.prototype];
    return [...platform.memberNames(), ...owners.flatMap(owner => Object.getOwnPropertyNames(owner))];
}

/** The global name that an error of the engine's complains of. */
function missingGlobal(thrown: unknown): string | undefined {
    if (!isA(thrown, "Error") || !["ReferenceError", "TypeError"].includes(thrown.name)) return undefined;
    return /^(?:Can't find variable: |(?:undefined is not an? \w+ \(evaluating '(?:new )?)?(?:window|global|globalThis|self)\.)(\w+)/
        .exec(thrown.message)?.[1];
}

function report(thrown: unknown): void {
    if (haltedBy()) return;
    try {
        const missing = missingGlobal(thrown);
        if (missing && !(missing in realm) && platform.realNames.includes(missing)) fail("unsupported", missing);
        failWith(thrown, knownNames);
    } catch {
        // The parent has ended the run.
    }
}

function turn(): boolean {
    const begins = !load || haltedBy() !== undefined;
    if (begins) load = nextRun();
    if (!load) return false;
    try {
        if (begins) begin(load.seed);
        else if (ticks.length === 0) runTask();
        runTicks();
    } catch (thrown) {
        report(thrown);
    }
    return true;
}

export function serve(served: Platform): void {
    platform = served;
    host.turn = turn;
    host.rejected = (_promise, reason) => report(reason);
    prepareRealm(() => {
        main = undefined;
        installDate();
    });
}
