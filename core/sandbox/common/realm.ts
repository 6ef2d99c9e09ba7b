// The program's own JavaScript realm.
//
// A board's code runs in another, so nothing that a program does to `Array.prototype`, `JSON` or
// `Math` can upset it. A board must therefore call no method of a program's list or function, and
// give out lists through `listOf`.

import { host } from "./channel";
import { random } from "./random";
import { Snapshot } from "./snapshot";
import { supplementRealm } from "./supplement";

type Global = typeof globalThis;
type Kept = Pick<Global, "Array" | "Error" | "Function" | "Map" | "Promise" | "RegExp" | "Set">;

/** The ways to get at a built-in by a name that is worked out. */
const computesNames = /getOwnProperty|ownKeys|\b(?:globalThis|global|window|self)\s*[[,]/;
/** The ways to get at one that has no name, such as an iterator's prototype. */
const followsPrototypes = /__proto__|getPrototypeOf|[."'`]constructor\b(?!\.name)/;

/** The program's global object. */
export let realm: Global;
/** Its constructors, whatever the program does to their names. */
export let builtIn: Kept;

/** What the board's objects inherit from, so that they get what a program adds to all objects. */
const boardObject = {};
const shared: object[] = [];
let furnish: () => void;
let arrayFrom: (items: unknown[]) => unknown[];
let snapshot: Snapshot | undefined;
let reachesUnnamed = false;
/** A program has made a change that could not be undone. */
let isSpoilt = false;
let hasRunScripts = false;

/** Adds members as the engine's own are: not enumerable. */
export function extend(owner: object, members: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(members)) {
        Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    }
}

/** Makes a plain object of the board's an `Object` in the program's eyes. */
export function adopt<T extends object>(object: T): T {
    return Object.getPrototypeOf(object) === Object.prototype ? Object.setPrototypeOf(object, boardObject) : object;
}

/** Names objects and classes of the board's that outlive a run, and that a program can name. */
export function share(...objects: object[]): void {
    for (const object of objects) adopt((object as { prototype?: object }).prototype ?? object);
    shared.push(...objects);
}

export function listOf<T>(items: T[]): T[] {
    return arrayFrom(items) as T[];
}

export function isA<Kind extends keyof Kept>(value: unknown, kind: Kind): value is InstanceType<Kept[Kind]> {
    return Object.prototype.isPrototypeOf.call(builtIn[kind].prototype, value as object);
}

function openRealm(): void {
    realm = host.makeRealm();
    builtIn = { Array: realm.Array, Error: realm.Error, Function: realm.Function, Map: realm.Map, Promise: realm.Promise, RegExp: realm.RegExp, Set: realm.Set };
    arrayFrom = realm.Array.from.bind(realm.Array);
    Object.setPrototypeOf(boardObject, realm.Object.prototype);
    for (const kind of ["Function", "Error", "RangeError", "TypeError", "Uint8Array"] as const) {
        Object.setPrototypeOf(globalThis[kind].prototype, realm[kind].prototype);
    }
    // Ways to see the real world, or to run code without step marks.
    for (const name of ["Atomics", "FinalizationRegistry", "SharedArrayBuffer", "Temporal", "WeakRef", "WebAssembly", "eval"]) {
        Reflect.deleteProperty(realm, name);
    }
    supplementRealm();
    realm.Math.random = random;
    snapshot = undefined;
    hasRunScripts = false;
    furnish();
}

/** `furnishing` adds the board's lasting names, to this realm and to any that replaces it. */
export function prepareRealm(furnishing: () => void): void {
    furnish = furnishing;
    openRealm();
}

/** A page's scripts travel as JSON, whose escapes would stick to the words after them. */
export function readable(program: string): string {
    return program.replace(/\\[nrt]/g, " ").replaceAll('\\"', '"');
}

/** Call before each start of the program, which then finds the built-ins as they were made. */
export function cleanRealm(program: string): void {
    if (snapshot && !undoChanges()) {
        isSpoilt = true;
        openRealm();
    } else if (hasRunScripts) {
        openRealm();
    }
    if (snapshot) return;
    // Going through every built-in would take 2 ms a run, so only those that it names are noted.
    const text = readable(program);
    const words = computesNames.test(text) ? undefined : new Set(text.match(/[\w$]+/g));
    snapshot = new Snapshot([realm, ...shared], words);
    reachesUnnamed = followsPrototypes.test(text);
}

/** Runs one of a page's scripts. Its declarations cannot be undone, so the next start gets a new realm. */
export function runScript(text: string): void {
    hasRunScripts = true;
    host.runScript(text);
}

function undoChanges(): boolean {
    return snapshot!.restore(hasRunScripts ? realm : undefined) && !reachesUnnamed;
}

/** False if a change that cannot be undone, such as `Object.freeze`, calls for a new engine. */
export function canRunAgain(): boolean {
    return !isSpoilt && (!snapshot || undoChanges());
}
