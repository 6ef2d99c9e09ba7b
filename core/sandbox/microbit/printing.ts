// Text that a program sends to the computer: `console` and `serial`.

import { emit } from "../common/clock";

const listedItems = 20;

function describe(value: unknown): string {
    if (Array.isArray(value)) {
        return Array.prototype.slice.call(value, 0, listedItems).join() + (value.length > listedItems ? "..." : "");
    }
    const text = String(value);
    if (text !== "[object Object]") return text;
    const fields = Object.entries(value as object).slice(0, listedItems);
    return `{ ${fields.map(([name, field]) => `${name}: ${field}`).join(", ")} }`;
}

function print(...values: unknown[]): void {
    const text = values.map(describe).join(" ");
    emit({ text });
}

export const console = {
    log: print,
    warn: print,
    error: print,
    inspect: describe,
    logValue: (name: string, value: unknown): void => (name ? print(`${name}:`, value) : print(value)),
};

export const serial = {
    writeLine: print,
    writeString: print,
    writeNumber: print,
    writeNumbers: (values: number[]): void => print(Array.prototype.join.call(values)),
    writeValue: (name: string, value: number): void => print(name ? `${name}:${value}` : value),
};
