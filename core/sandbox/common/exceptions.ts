// Sorts what a program throws into faults that the parent can explain in the pupil's language.

import { fail } from "./clock";
import { isA } from "./realm";

const name = "([\\p{L}\\p{N}_$]+)";

/** As JavaScriptCore words them; child/quickjs/wording.cpp makes QuickJS do the same. */
const engineMessages: [fault: string, pattern: RegExp][] = [
    ["too-deep", /^Maximum call stack/],
    ["memory", /^Out of memory|^Invalid string length/i],
    ["unknown-name", new RegExp(`^Can't find variable: ${name}`, "u")],
    // A bracket in a text among the arguments spoils JavaScriptCore's quotation.
    ["not-a-function", new RegExp(`^(?:[^\\s(]*\\.)?${name}\\([^()]* is not a function`, "u")],
    ["not-a-function", new RegExp(`${name} is not a function\\. \\(In`, "u")],
    ["not-a-function", new RegExp(` is not a (?:function \\(near '\\.{3}|constructor \\(evaluating 'new )(?:[^\\s(]*\\.)?${name}[(']`, "u")],
    ["not-a-function", /^([\p{L}\p{N}_$.]+\[[^\s[\]()]+\]) is not a function\. \(In/u],
    ["no-value", /^(?:undefined|null) is not an object|^Cannot destructure|^Right side of|^Spread .* not be null/],
    ["changed-constant", /^Attempted to assign to readonly/],
    ["used-too-early", new RegExp(`^Cannot access (?:'${name}'|uninitialized)`, "u")],
];

export function faultOf(thrown: unknown): [fault: string, subject?: string] {
    if (typeof thrown === "string" || typeof thrown === "number") return ["thrown", `${thrown}`];
    if (isA(thrown, "Error")) {
        if (thrown.name === "Error") return ["thrown", `${thrown.message}`];
        for (const [fault, pattern] of engineMessages) {
            const match = pattern.exec(thrown.message);
            if (match) return [fault, match[1]];
        }
    }
    return ["runtime"];
}

export function failWith(thrown: unknown): never {
    fail(...faultOf(thrown));
}
