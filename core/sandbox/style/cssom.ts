// `element.style` and `getComputedStyle`.

import { adopt } from "../common/realm";
import { attribute, setAttribute } from "../dom/attributes";
import { Part, restyled } from "../dom/tree";
import { usedLength } from "../layout/geometry";
import { parseColour, toCss } from "../web/colours";
import { noteUnknownColour } from "../web/colourslips";
import { styleOf } from "./cascade";
import { declare, longhandsOf } from "./declarations";

const initial: Record<string, string> = {
    "position": "static", "opacity": "1", "visibility": "visible", "box-sizing": "content-box", "overflow": "visible", "font-weight": "400",
    "float": "none", "transform": "none", "background-image": "none", "max-width": "none", "max-height": "none",
    "z-index": "auto", "width": "auto", "height": "auto", "left": "auto", "top": "auto", "right": "auto", "bottom": "auto",
};

export function dashed(name: string): string {
    return name === "cssFloat" ? "float" : name.startsWith("--") ? name : name.replace(/[A-Z]/g, capital => `-${capital.toLowerCase()}`);
}

export function setStyle(part: Part, name: string, value: unknown): void {
    const text = value === null ? "" : String(value).trim();
    declare((part.inline ??= new Map()), name, text);
    if ((name === "background-color" || name === "color") && part.inline.get(name) !== text) noteUnknownColour(value);
    restyled(part);
}

/** A shorthand's value is made of its longhands'. */
function whole(name: string, read: (longhand: string) => string): string | undefined {
    const values = longhandsOf(name)?.map(read).filter(value => name !== "background" || value !== "none");
    return values && [...new Set(values)].filter(value => value).join(name.startsWith("grid") ? " / " : " ");
}

function inlineValue(part: Part, name: string): string {
    const text = part.inline?.get(name) ?? whole(name, longhand => inlineValue(part, longhand)) ?? "";
    const colour = name.endsWith("color") && !name.startsWith("--") ? parseColour(text) : undefined;
    return !colour ? text : /^[a-z]+$/i.test(text) ? text.toLowerCase() : toCss(colour);
}

function computedValue(part: Part, name: string): string {
    const style = styleOf(part);
    if (name.startsWith("--")) return style.values[name] ?? "";
    if (name === "display") return style.display;
    const joined = whole(name, longhand => computedValue(part, longhand));
    if (joined !== undefined) return joined;
    if (name.endsWith("color")) return toCss(style.colour(name) ?? [0, 0, 0, 0]);
    const length = usedLength(part, name);
    return length !== undefined ? `${Math.round(length * 1000) / 1000}px` : (style.values[name] ?? initial[name] ?? "");
}

function declarationOf(read: (name: string) => string, write: (name: string, value: unknown) => void): object {
    const methods = adopt({
        getPropertyValue: read,
        setProperty: (name: string, value: unknown = ""): void => write(name, value),
        removeProperty: (name: string): void => write(name, ""),
    });
    return new Proxy(methods, {
        get: (_, name) => (typeof name === "symbol" || name in methods ? Reflect.get(methods, name) : read(dashed(name))),
        set: (_, name, value) => (write(dashed(String(name)), value), true),
        has: (_, name) => typeof name === "string",
    });
}

export function inlineStyleOf(part: Part): object {
    return declarationOf(
        name => (name === "css-text" ? (attribute(part, "style") ?? "") : inlineValue(part, name)),
        (name, value) => (name === "css-text" ? setAttribute(part, "style", String(value)) : setStyle(part, name, value)));
}

export function computedStyleOf(part: Part): object {
    return declarationOf(name => (part.isConnected ? computedValue(part, name) : ""), () => {});
}
