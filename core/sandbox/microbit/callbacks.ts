// The engine's own methods would call a rewritten function and get a generator, not its result.
// MakeCode's array methods get versions that can wait; the others finish the call on the spot.

import { extend, listOf, realm } from "../common/realm";
import { canWait, settle, Task } from "./fibers";

type Callback = (...args: unknown[]) => unknown;
type Method = (this: unknown, ...args: unknown[]) => unknown;

const copyOf = (items: unknown[]): unknown[] => Array.prototype.slice.call(items);

function* findIndex(items: unknown[], test: Callback, wanted = true): Task<number> {
    for (let i = 0, end = items.length; i < end && i < items.length; i++) {
        if (Boolean(yield test(items[i], i, items)) === wanted) return i;
    }
    return -1;
}

function* map(items: unknown[], convert: Callback): Task<unknown[]> {
    const results: unknown[] = [];
    for (let i = 0, end = items.length; i < end && i < items.length; i++) {
        results.push(yield convert(items[i], i, items));
    }
    return results;
}

function* mergeSorted(items: unknown[], compare: Callback): Task<unknown[]> {
    if (items.length < 2) return items;
    const left = yield* mergeSorted(items.slice(0, items.length >> 1), compare);
    const right = yield* mergeSorted(items.slice(items.length >> 1), compare);
    const merged: unknown[] = [];
    let [l, r] = [0, 0];
    while (l < left.length && r < right.length) {
        merged.push((yield compare(left[l], right[r])) > 0 ? right[r++] : left[l++]);
    }
    return merged.concat(left.slice(l), right.slice(r));
}

const waitingMethods: Record<string, (items: unknown[], callback: Callback, rest: unknown[]) => Task<unknown>> = {
    *map(items, convert) {
        return listOf(yield* map(items, convert));
    },
    findIndex: (items, test) => findIndex(items, test),
    *forEach(items, action) {
        yield* map(items, action);
    },
    *filter(items, test) {
        const before = copyOf(items);
        const kept = yield* map(items, test);
        return listOf(before.filter((_, i) => kept[i]));
    },
    *find(items, test) {
        return items[yield* findIndex(items, test)];
    },
    *some(items, test) {
        return (yield* findIndex(items, test)) >= 0;
    },
    *every(items, test) {
        return (yield* findIndex(items, test, false)) < 0;
    },
    *reduce(items, combine, rest) {
        let total = rest.length > 0 ? rest[0] : items[0];
        for (let i = rest.length > 0 ? 0 : 1; i < items.length; i++) total = yield combine(total, items[i], i, items);
        return total;
    },
    *sort(items, compare) {
        (yield* mergeSorted(copyOf(items), compare)).forEach((item, i) => (items[i] = item));
        return items;
    },
};

const settlingMethods = (): [owner: object, names: string[]][] => [
    [realm.Array, ["from"]],
    [realm.Array.prototype, ["findLast", "findLastIndex", "flatMap", "reduceRight", "toSorted"]],
    [realm.String.prototype, ["replace", "replaceAll"]],
    [realm.Map.prototype, ["forEach"]],
    [realm.Set.prototype, ["forEach"]],
    [realm.JSON, ["parse", "stringify"]],
];

function settling(argument: unknown): unknown {
    if (!canWait(argument)) return argument;
    return function (this: unknown, ...args: unknown[]): unknown {
        return settle(Reflect.apply(argument, this, args));
    };
}

export function installCallbackMethods(): void {
    for (const [name, waiting] of Object.entries(waitingMethods)) {
        const native: Method = Reflect.get(realm.Array.prototype, name);
        extend(realm.Array.prototype, {
            [name](this: unknown[], callback: unknown, ...rest: unknown[]): unknown {
                return canWait(callback) ? waiting(this, callback, rest) : Reflect.apply(native, this, [callback, ...rest]);
            },
        });
    }
    for (const [owner, names] of settlingMethods()) {
        for (const name of names) {
            const native: Method = Reflect.get(owner, name);
            extend(owner, {
                [name](this: unknown, ...args: unknown[]): unknown {
                    return Reflect.apply(native, this, args.map(settling));
                },
            });
        }
    }
}
