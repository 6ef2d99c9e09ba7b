import { fail } from "../common/clock";

const mostCharacters = 5_000_000;

/** `localStorage`. It outlasts `location.reload()`, but not the run, so that runs repeat exactly. */
export function makeStorage(): object {
    const items = new Map<string, string>();
    const methods = {
        getItem: (key: unknown): string | null => items.get(String(key)) ?? null,
        setItem(key: unknown, value: unknown): void {
            if (String(value).length > mostCharacters) fail("memory");
            items.set(String(key), String(value));
        },
        removeItem: (key: unknown): void => void items.delete(String(key)),
        clear: (): void => items.clear(),
        key: (index: number): string | null => [...items.keys()][index] ?? null,
        get length(): number { return items.size; },
    };
    return new Proxy(methods, {
        get: (target, name): unknown => (name in target ? Reflect.get(target, name) : items.get(String(name))),
        set(_target, name, value): boolean {
            methods.setItem(name, value);
            return true;
        },
    });
}
