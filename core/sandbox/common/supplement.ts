// What QuickJS lacks of JavaScriptCore's built-ins. docs/javascript-boards.md lists what stays apart.

import { fail } from "./clock";
import { dateMethods, numberMethods, stringMethods } from "./locales";
import { builtIn, extend, listOf, realm } from "./realm";

type Items = Iterable<unknown>;
type Callback = (item: unknown, index: number) => unknown;

const setOf = (items: unknown[]): Set<unknown> => new builtIn.Set(items);

const setMethods = {
    union(this: Set<unknown>, other: Set<unknown>): Set<unknown> { return setOf([...this, ...other.keys()]); },
    intersection(this: Set<unknown>, other: Set<unknown>): Set<unknown> {
        return setOf([...(this.size <= other.size ? this : other.keys())].filter(item => this.has(item) && other.has(item)));
    },
    difference(this: Set<unknown>, other: Set<unknown>): Set<unknown> { return setOf([...this].filter(item => !other.has(item))); },
    symmetricDifference(this: Set<unknown>, other: Set<unknown>): Set<unknown> {
        return setOf([...this, ...other.keys()].filter(item => this.has(item) !== other.has(item)));
    },
    isSubsetOf(this: Set<unknown>, other: Set<unknown>): boolean { return [...this].every(item => other.has(item)); },
    isSupersetOf(this: Set<unknown>, other: Set<unknown>): boolean { return [...other.keys()].every(item => this.has(item)); },
    isDisjointFrom(this: Set<unknown>, other: Set<unknown>): boolean { return ![...this].some(item => other.has(item)); },
};

function* numbered(items: Items): Generator<[unknown, number]> {
    let index = 0;
    for (const item of items) yield [item, index++];
}

function search(items: Items, test: Callback): [unknown] | undefined {
    for (const [item, index] of numbered(items)) if (test(item, index)) return [item];
    return undefined;
}

const iteratorMethods = {
    *map(this: Items, change: Callback): Items { for (const [item, index] of numbered(this)) yield change(item, index); },
    *flatMap(this: Items, change: Callback): Items { for (const [item, index] of numbered(this)) yield* change(item, index) as Items; },
    *filter(this: Items, test: Callback): Items { for (const [item, index] of numbered(this)) if (test(item, index)) yield item; },
    *drop(this: Items, count: number): Items { for (const [item, index] of numbered(this)) if (index >= count) yield item; },
    *take(this: Items, count: number): Items {
        for (const [item, index] of numbered(count > 0 ? this : [])) {
            yield item;
            if (index + 1 >= count) return;
        }
    },
    toArray(this: Items): unknown[] { return listOf([...this]); },
    forEach(this: Items, action: Callback): void { for (const [item, index] of numbered(this)) action(item, index); },
    find(this: Items, test: Callback): unknown { return search(this, test)?.[0]; },
    some(this: Items, test: Callback): boolean { return search(this, test) !== undefined; },
    every(this: Items, test: Callback): boolean { return !search(this, (item, index) => !test(item, index)); },
    reduce(this: Items, join: (sum: unknown, item: unknown, index: number) => unknown, ...first: [unknown?]): unknown {
        const step = (sum: unknown, item: unknown, index: number): unknown => join(sum, item, index);
        return first.length > 0 ? [...this].reduce(step, first[0]) : [...this].reduce(step);
    },
};

function iteratorPrototype(list: unknown[]): object {
    return Object.getPrototypeOf(Object.getPrototypeOf(list.values()));
}

/** Global names that it goes without. */
export const namesLeftOut = ["Float16Array", "Intl", "Iterator"];

/** Adds the rest to the newest realm, if that lacks it. */
export function supplementRealm(): void {
    if (Reflect.has(realm, "Intl")) return;
    extend(realm.Number.prototype, numberMethods);
    extend(realm.Date.prototype, dateMethods);
    extend(realm.String.prototype, stringMethods);
    extend(realm.Set.prototype, setMethods);
    for (const list of [[], listOf([])]) extend(iteratorPrototype(list), iteratorMethods);
    extend(realm.Error, { captureStackTrace(): void {} });
    Reflect.deleteProperty(realm, "InternalError");
    for (const [owner, names] of [["Array", "fromAsync"], ["Promise", "try"], ["RegExp", "escape lastMatch $1 $2 $3 $4 $5 $6 $7 $8 $9"]] as const) {
        for (const name of names.split(" ")) {
            Object.defineProperty(realm[owner], name, { get: () => fail("unsupported", `${owner}.${name}`), configurable: true });
        }
    }
}
