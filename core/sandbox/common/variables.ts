// Describes a program's variables without running any of its code: no getters, no `toString`.

import { shownCharacters } from "./limits.json";

export interface Variable {
    name: string;
    local: boolean;
    value?: string;
    items?: string[];
    length?: number;
}

export type Values = () => unknown[];

const shownItems = 64;
const shownFields = 6;

let globals: [name: string, value: () => unknown][] = [];

export function watchGlobals(variables: typeof globals): void {
    globals = variables;
}

function ownValue(owner: object, key: PropertyKey): unknown {
    return Object.getOwnPropertyDescriptor(owner, key)?.value;
}

function describeItems(list: unknown[], count: number, depth: number): string[] {
    const items: string[] = [];
    for (let i = 0; i < Math.min(list.length, count); i++) items.push(describe(ownValue(list, i), depth));
    return items;
}

function describe(value: unknown, depth: number): string {
    if (value === undefined) return "?";
    if (typeof value === "function") return "ƒ";
    if (typeof value === "number") return `${Number.isInteger(value) ? value : Number(value.toPrecision(6))}`;
    if (typeof value === "string") return `"${value.slice(0, shownCharacters)}${value.length > shownCharacters ? "…" : ""}"`;
    if (typeof value !== "object" || value === null) return String(value);
    if (depth === 0) return "…";
    if (Array.isArray(value)) return `[${describeItems(value, shownFields, depth - 1).join(", ")}${value.length > shownFields ? ", …" : ""}]`;
    if (ArrayBuffer.isView(value)) return "[…]";
    const keys = Object.keys(value);
    const fields = keys.slice(0, shownFields).map(key => `${key.slice(0, shownCharacters)}: ${describe(ownValue(value, key), depth - 1)}`);
    return `{${fields.join(", ")}${keys.length > shownFields ? ", …" : ""}}`;
}

export function describeVariables(localNames: string, locals?: Values): Variable[] {
    const variables: Variable[] = [];
    const add = (name: string, local: boolean, read: () => unknown): void => {
        try {
            const value = read();
            if (Array.isArray(value)) variables.push({ name, local, items: describeItems(value, shownItems, 1), length: value.length });
            else if (typeof value !== "function") variables.push({ name, local, value: describe(value, 2) });
        } catch {
            // It has not been made yet.
        }
    };
    for (let i = 0; i < globals.length; i++) add(globals[i][0], false, globals[i][1]);
    if (locals) localNames.split(" ").forEach((name, i) => add(name, true, () => locals()[i]));
    return variables;
}
