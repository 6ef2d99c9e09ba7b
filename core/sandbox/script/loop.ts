// The event loop of the JavaScript boards.
//
// The engine runs promise jobs only when a call from C++ returns, so C++ calls `turn` again and
// again, and each turn does one task: the program's main part, a timer or a key.

import { host, Load, mark } from "../common/channel";
import { Board, emit, fail, haltedBy, idle, poll, start, step } from "../common/clock";
import { faultOf } from "../common/exceptions";
import { longestSubject } from "../common/limits.json";
import { itemAt, resetLists } from "../common/lists";
import { seedRandom } from "../common/random";
import { builtIn, cleanRealm, extend, isA, prepareRealm, realm } from "../common/realm";
import { nextRun } from "../common/runs";
import { namesLeftOut } from "../common/supplement";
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
    /** A page's other scripts, timers and handlers go on after an error. Gives whether it has any to come but timers. */
    survives?(): boolean;
    /** A note that tells the cause of an error better than its fault does. */
    explain?(fault: string, thrown: unknown): Explanation | undefined;
}

export interface Explanation {
    note: string;
    subject: string;
    suggestion?: string;
}

/** What core/program/webpage.h found out. */
export interface Page {
    /** Of a whole page: its source, with the scripts cut out. */
    html?: string;
    /** Each with step marks, and with where it was cut out of `html`. A bare script is here if it must run as a global one. */
    scripts?: { at: number; length: number; text: string }[];
    /** The names that those declare. */
    declared?: string[];
    /** Of a bare script: the elements that the canvas board's page has for it. */
    elements?: { tag: string; id: string; className: string }[];
}

const mostSurvivedFaults = 10;
const survivedMarks = new Set<number>();

let platform: Platform;
let load: Load | undefined;
let main: ((page: (facts: Page) => void) => () => void) | undefined;
let tasks: (() => void)[] = [];
let ticks: (() => void)[] = [];

export function queueTask(task: () => void, isUrgent = false): void {
    if (isUrgent) tasks.unshift(task);
    else tasks.push(task);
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

/** The names that core/program writes calls to. */
export const markCalls = { $$step: step, $$at: itemAt, $$globals: watchGlobals, $$back: back };

function compile(given: Load): typeof main {
    try {
        return new builtIn.Function(...Object.keys(markCalls), `return $$page => {${given.program}\n}`)(...Object.values(markCalls));
    } catch (thrown) {
        // Only the engine checks regular expressions. A fault needs a screen to be reported with.
        platform.open({}, given, false);
        throw thrown;
    }
}

function openProgram(reloading: boolean): void {
    tasks = [];
    ticks = [];
    clearTimers();
    watchGlobals([]);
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
    survivedMarks.clear();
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

/** Tells of what the program has thrown, and returns only if the run goes on. */
export function reportThrown(thrown: unknown): void {
    if (haltedBy()) throw thrown;
    const missing = missingGlobal(thrown);
    if (missing && !(missing in realm) && [...platform.realNames, ...namesLeftOut].includes(missing)) fail("unsupported", missing);
    const [fault, named = ""] = faultOf(thrown);
    const wording = platform.explain?.(fault, thrown);
    const [subject, known] = wording ? [wording.subject] : [named, knownNames(fault)];
    const goesOn = platform.survives && fault !== "memory" && fault !== "too-deep" && (platform.survives() || nextTimerDue() < Infinity);
    if (!goesOn && !survivedMarks.has(mark[0])) fail(fault, subject, known, wording);
    if (survivedMarks.has(mark[0]) || survivedMarks.size >= mostSurvivedFaults) return;
    survivedMarks.add(mark[0]);
    emit({ fault, ...wording, subject: subject.slice(0, longestSubject), known, survived: true, mark: mark[0] });
}

function report(thrown: unknown): void {
    try {
        reportThrown(thrown);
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
