// Virtual time, in lockstep with the parent.
//
// The program can notice the outside world only where it waits or reads an input, so only there
// does it stop for the parent. It stops by blocking in the channel, with its stack intact.

import { Advance, awaitCommand, End, Key, mark, Reply } from "./channel";
import { endlessSteps, frameMicros, longestSubject, mostCharactersPerSecond, mostEventsPerSecond, pollMicros, stepsBetweenChecks } from "./limits.json";
import { describeVariables, Values, watchGlobals } from "./variables";

export interface Board {
    /** The screen as an event's fields, or nothing if it is as last reported. A busy program has not waited for a while. */
    changedFrame(isBusy: boolean): { drawing?: string } | undefined;
    /** The screen as it is this instant, and what last changed each cell. */
    inspect(): object;
    key(name: string, down: boolean): void;
    /** Whether a key could wake a program that has nothing else to do. */
    listens(): boolean;
}

/** For this many steps before `endlessSteps`, loops are counted to find the guilty one. */
const suspectSteps = 200_000;
/** A reply ends early once its frames' drawings have so many characters. */
const longestDrawings = 1_000_000;

// QuickJS looks a global name up each time, and `millis` is called more than anything but `step`.
const { floor, max } = Math;

/** Thrown to unwind the program once the parent has ended the run. */
const halt = Symbol("halt");

let board: Board;
let halted: End | undefined;
let events: object[] = [];
let drawingsLength = 0;
let hasWarned = false;
let keys: Key[] = [];
/** To prompts; null cancels. */
const answers: (string | null)[] = [];
let horizon = -1;
let order: Advance;
let inspecting = false;

let steps = 0;
let checkAtStep = 0;
/** The sooner of that and a stop, so that an ordinary statement makes one comparison. */
let attendAtStep = 0;
let polledAtStep = 0;
let lastMark = -1;
let localNames = "";
let locals: Values | undefined;
/** Time that has passed other than by steps, which cost a microsecond each. */
let waitedMicros = 0;
let framedAtMicros = 0;
const loopRounds = new Map<number, number>();
let output = { second: 0, events: 0, characters: 0 };

export function micros(): number {
    return waitedMicros + steps;
}

export function millis(): number {
    return floor((waitedMicros + steps) / 1000);
}

export function stepCount(): number {
    return steps;
}

/** How the parent has ended the run, if it has. */
export function haltedBy(): End | undefined {
    return halted;
}

function inspect(): object {
    inspecting = true;
    const variables = describeVariables(localNames, mark[0] === lastMark ? locals : undefined);
    inspecting = false;
    return { mark: mark[0], variables, ...board.inspect() };
}

function planAttention(): void {
    attendAtStep = order.breakpoints.length > 0 ? 0
        : order.stopAtStep > steps ? Math.min(checkAtStep, order.stopAtStep - 1) : checkAtStep;
}

function synchronise(next?: number, finished = false, held = -1): void {
    const reply: Reply | undefined = next === undefined ? undefined
        : { now: horizon, next: next === Infinity ? -1 : next, finished, step: steps, held, events };
    let command = awaitCommand(reply);
    while ("look" in command) command = awaitCommand(inspect());
    if (!("until" in command)) {
        halted = command;
        attendAtStep = 0;
        throw halt;
    }
    events = [];
    drawingsLength = 0;
    order = command;
    horizon = command.until;
    keys = keys.concat(command.keys);
    planAttention();
}

/** Ends this advance at the present millisecond. The parent sends any later keys again. */
function stopHere(): void {
    horizon = Math.min(horizon, millis());
    keys = keys.filter(key => key[0] <= horizon);
}

export function start(simulated: Board): void {
    board = simulated;
    halted = undefined;
    events = [];
    hasWarned = false;
    keys.length = answers.length = 0;
    locals = undefined;
    watchGlobals([]);
    steps = checkAtStep = attendAtStep = polledAtStep = waitedMicros = framedAtMicros = 0;
    output = { second: 0, events: 0, characters: 0 };
    mark[0] = -1;
    synchronise();
}

function captureFrame(isBusy = false): void {
    framedAtMicros = micros();
    const frame = board.changedFrame(isBusy);
    if (!frame) return;
    events.push({ t: millis(), ...frame });
    drawingsLength += frame.drawing?.length ?? 0;
    if (order.stopAtFrame || drawingsLength > longestDrawings) stopHere();
}

/** Ends the program with a fault that it cannot catch. `known` names may be what was meant. */
export function fail(fault: string, subject = "", known?: string[], wording?: { note: string; suggestion?: string }): never {
    if (halted || inspecting) throw halt;
    // Capturing may report text, which must not fail again.
    output.events = output.characters = -Infinity;
    captureFrame();
    stopHere();
    events.push({ t: millis(), fault, ...wording, subject: subject.slice(0, longestSubject), known, mark: mark[0] });
    for (;;) synchronise(Infinity, true);
}

/** Ends the program, with no fault. */
export function finish(): never {
    if (halted || inspecting) throw halt;
    captureFrame();
    for (;;) synchronise(Infinity, true);
}

/** Reports a tone, a text or a warning. */
export function emit(event: { text?: string; [field: string]: unknown }): void {
    const second = Math.floor(millis() / 1000);
    if (second !== output.second) output = { second, events: 0, characters: 0 };
    output.characters += event.text?.length ?? 0;
    if (++output.events > mostEventsPerSecond || output.characters > mostCharactersPerSecond) {
        fail("too-much-output");
    }
    events.push({ t: millis(), ...event });
}

/** Tells the pupil of the running statement, only once in a run. */
export function warn(warning: string, subject?: string): void {
    if (hasWarned) return;
    hasWarned = true;
    emit({ warning, subject, mark: mark[0] });
}

/** Counts a board's own work as statements towards the endless-loop limit. It takes no time. */
export function charge(statements: number): void {
    polledAtStep -= statements;
    if ((steps - polledAtStep) * 2 >= frameMicros) checkAtStep = attendAtStep = 0;
}

function checkLimits(): void {
    const busy = steps - polledAtStep;
    if (busy * 2 >= frameMicros && micros() - framedAtMicros >= frameMicros) captureFrame(true);
    if (busy < endlessSteps - suspectSteps) {
        checkAtStep = steps + stepsBetweenChecks;
        loopRounds.clear();
        return;
    }
    if (mark[0] & 1) loopRounds.set(mark[0], (loopRounds.get(mark[0]) ?? 0) + 1);
    if (busy < endlessSteps) return;

    // Of the loops that are still turning, the outermost turns least often.
    let fewest = Infinity;
    for (const [loop, rounds] of loopRounds) {
        if (rounds < fewest) [mark[0], fewest] = [loop, rounds];
    }
    fail("endless-loop");
}

function isBreakpoint(position: number): boolean {
    return order.breakpoints.some(([from, to]) => position >= from && position < to);
}

function attend(position: number): void {
    if (halted) throw halt;
    if (steps > checkAtStep) checkLimits();
    if (steps === order.stopAtStep || (order.breakpoints.length > 0 && isBreakpoint(position))) {
        stopHere();
        synchronise(millis(), false, position);
    }
    planAttention();
}

/** Runs before each statement. A mark is twice the source offset, plus one for a loop's round. */
export function step(position: number, names = "", values?: Values): void {
    if (inspecting) throw halt;
    mark[0] = lastMark = position;
    localNames = names;
    locals = values;
    if (++steps > attendAtStep) attend(position);
}

function deliverKeys(): void {
    while (keys.length > 0 && keys[0][0] <= millis()) {
        const [, name, down] = keys.shift()!;
        if (!name.startsWith("answer=") && name !== "cancel=") board.key(name, down);
        else if (down) answers.push(name === "cancel=" ? null : name.slice("answer=".length));
    }
}

/** Call where the program waits or reads the clock or an input. */
export function poll(): void {
    waitedMicros += pollMicros;
    polledAtStep = steps;
    if (micros() - framedAtMicros >= frameMicros) captureFrame();
    while (millis() > horizon) synchronise(millis());
    deliverKeys();
}

/** Lets time pass with nothing running, until `wake` or the next key, whichever comes first. */
export function idle(wake: number, awaitsKey = false): void {
    captureFrame();
    let next: number;
    while ((next = keys.length > 0 && keys[0][0] < wake ? keys[0][0] : wake) > horizon) {
        synchronise(next, wake === Infinity && !awaitsKey && !board.listens());
    }
    waitedMicros = max(waitedMicros, next * 1000 - steps);
    framedAtMicros = micros();
    deliverKeys();
}

/** Holds the program, with its stack intact, until it has been given a key `answer=TEXT` or `cancel=`. */
export function awaitAnswer(): string | null {
    poll();
    while (answers.length === 0) idle(Infinity, true);
    return answers.shift()!;
}
