import { fail } from "../common/clock";

const mostCharacters = 5_000_000;

/** `localStorage`. It outlasts `location.reload()`, but not the run, so that runs repeat exactly. */
export function makeStorage(): object {
    const items = new Map<string, string>();
    let characters = 0;
    const remove = (key: string): void => {
        if (items.has(key)) characters -= key.length + items.get(key)!.length;
        items.delete(key);
    };
    const methods = {
        getItem: (key: unknown): string | null => items.get(String(key)) ?? null,
        setItem(key: unknown, value: unknown): void {
            const [name, text] = [String(key), String(value)];
            remove(name);
            if ((characters += name.length + text.length) > mostCharacters) fail("memory");
            items.set(name, text);
        },
        removeItem: (key: unknown): void => remove(String(key)),
        clear: (): void => [...items.keys()].forEach(remove),
        key: (index: number): string | null => [...items.keys()][index] ?? null,
        get length(): number { return items.size; },
    };
    return new Proxy(methods, {
        get: (target, name): unknown => (name in target ? Reflect.get(target, name) : items.get(String(name))),
        deleteProperty: (_target, name): boolean => (remove(String(name)), true),
        set(_target, name, value): boolean {
            methods.setItem(name, value);
            return true;
        },
    });
}
