// Declarations, with each shorthand written out as its longhands.

import { parseColour } from "../web/colours";
import { css, CssNode } from "../web/libraries";
import { isBadLength, split } from "./values";

/** By the property's name, with dashes. */
export type Declarations = Map<string, string>;
type Longhands = [name: string, value: string | undefined][];

export const sides = ["top", "right", "bottom", "left"];
export const corners = ["top-left", "top-right", "bottom-right", "bottom-left"];
const lineStyles = /^(none|hidden|solid|dashed|dotted|double|groove|ridge|inset|outset)$/;
const lengthNames = /^((min-|max-)?(width|height)|top|right|bottom|left|(margin|padding)-\w+|font-size)$/;
/** Chromium still takes these for the plain names. */
const oldPrefix = /^-webkit-(?=box-sizing|transform|border-radius|flex|align-|justify-|animation)/;
export const keywords = /^(inherit|initial|unset|revert|currentcolor)$|var\(/i;

function isColour(text: string): boolean {
    return parseColour(text) !== undefined || /^currentcolor$/i.test(text);
}

function fourOf(names: string[]): (value: string) => Longhands {
    return value => {
        const [a, b = a, c = a, d = b] = split(split(value, "/")[0] ?? "");
        return [a, b, c, d].map((piece, i) => [names[i], piece]);
    };
}

function twoOf(first: string, second: string): (value: string) => Longhands {
    return value => [[first, split(value)[0]], [second, split(value).at(-1)]];
}

function lines(...prefixes: string[]): (value: string) => Longhands {
    return value => {
        const pieces = split(value);
        const width = pieces.find(piece => !isColour(piece) && !lineStyles.test(piece));
        return prefixes.flatMap((prefix): Longhands => [
            [`${prefix}-width`, width ?? "medium"], [`${prefix}-style`, pieces.find(piece => lineStyles.test(piece)) ?? "none"],
            [`${prefix}-color`, pieces.find(isColour) ?? "currentcolor"]]);
    };
}

function slashed(...names: string[]): (value: string) => Longhands {
    return value => {
        const pieces = split(value, "/");
        return names.map((name, i) => [name, pieces[i] ?? (/^[a-z]/i.test(pieces[0]) && !pieces[0].startsWith("span") ? pieces[0] : "auto")]);
    };
}

const shorthands: Record<string, (value: string) => Longhands> = {
    "margin": fourOf(sides.map(side => `margin-${side}`)),
    "padding": fourOf(sides.map(side => `padding-${side}`)),
    "inset": fourOf(sides),
    "border-radius": fourOf(corners.map(corner => `border-${corner}-radius`)),
    "border": lines(...sides.map(side => `border-${side}`)),
    "outline": lines("outline"),
    ...Object.fromEntries(sides.map(side => [`border-${side}`, lines(`border-${side}`)])),
    ...Object.fromEntries(["width", "style", "color"].map(trait => [`border-${trait}`, fourOf(sides.map(side => `border-${side}-${trait}`))])),
    "margin-inline": twoOf("margin-left", "margin-right"),
    "margin-block": twoOf("margin-top", "margin-bottom"),
    "padding-inline": twoOf("padding-left", "padding-right"),
    "padding-block": twoOf("padding-top", "padding-bottom"),
    "gap": twoOf("row-gap", "column-gap"),
    "grid-gap": twoOf("row-gap", "column-gap"),
    "place-items": twoOf("align-items", "justify-items"),
    "place-content": twoOf("align-content", "justify-content"),
    "place-self": twoOf("align-self", "justify-self"),
    "grid-row": slashed("grid-row-start", "grid-row-end"),
    "grid-column": slashed("grid-column-start", "grid-column-end"),
    "grid-area": slashed("grid-row-start", "grid-column-start", "grid-row-end", "grid-column-end"),
    "grid-template": slashed("grid-template-rows", "grid-template-columns"),
    "grid": slashed("grid-template-rows", "grid-template-columns"),
    "flex-flow": value => split(value).map(piece => [piece.includes("wrap") ? "flex-wrap" : "flex-direction", piece]),
    "flex": value => {
        const pieces = split({ none: "0 0 auto", auto: "1 1 auto" }[value] ?? value);
        const [grow = "1", shrink = "1"] = pieces.filter(piece => !Number.isNaN(Number(piece)));
        return [["flex-grow", grow], ["flex-shrink", shrink], ["flex-basis", pieces.find(piece => Number.isNaN(Number(piece))) ?? "0%"]];
    },
    "background": value => {
        const layers = split(value, ",").map(layer => split(layer));
        return [["background-color", layers.at(-1)?.find(isColour) ?? "transparent"],
            ["background-image", layers.flat().filter(piece => /^url\(|gradient\(/.test(piece)).join(", ") || "none"],
            ["background-size", /\/\s*((?:\s*(?:cover|contain|[\d.]+[a-z%]+)){1,2})/.exec(value.replace(/\(.*\)/s, ""))?.[1]]];
    },
    "font": value => {
        const pieces = split(value.replace(/\s*\/\s*/, "/"));
        const at = pieces.findIndex(piece => /^[\d.]+[a-z%]/.test(piece));
        const [size, height = "normal"] = pieces[at]?.split("/") ?? [];
        return at < 0 ? [] : [["font-size", size], ["line-height", height], ["font-family", pieces.slice(at + 1).join(" ")],
            ["font-weight", pieces.slice(0, at).find(piece => /^bold|^\d+$/.test(piece)) ?? "normal"], ["font-style", pieces.includes("italic") ? "italic" : "normal"]];
    },
};

/** Nothing if it is no shorthand. */
export function longhandsOf(name: string): string[] | undefined {
    return Object.hasOwn(shorthands, name) ? shorthands[name]("1px").map(([longhand]) => longhand) : undefined;
}

function isValid(name: string, value: string): boolean {
    if (name.endsWith("color") && !name.startsWith("--")) return isColour(value) || keywords.test(value);
    if (name === "display") return !value.startsWith("-");
    return !lengthNames.test(name) || !isBadLength(value);
}

/** An empty value removes it, and one that a browser would drop changes nothing. A shorthand with `var()` is kept whole. */
export function declare(declarations: Declarations, name: string, value: string): void {
    if (!Object.hasOwn(shorthands, name)) {
        if (!value) declarations.delete(name);
        else if (isValid(name, value)) declarations.set(name, value);
    } else if (!value || value.includes("var(")) {
        for (const gone of [name, ...longhandsOf(name)!]) declarations.delete(gone);
        if (value) declarations.set(name, value);
    } else {
        declarations.delete(name);
        const longhands: Longhands = value === "inherit" ? longhandsOf(name)!.map(longhand => [longhand, value]) : shorthands[name](value);
        const isMisspeltColour = name === "background" && /^[#\w]+$/.test(value) && !isColour(value) && !keywords.test(value) && value !== "none";
        if (!isMisspeltColour) for (const [longhand, piece] of longhands) declare(declarations, longhand, piece ?? "");
    }
}

export const rawValues = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

/** Those of a block that are, or are not, `!important`; without `important`, all. */
export function declarationsIn(block: CssNode, important?: boolean): Declarations {
    const declarations: Declarations = new Map();
    for (const { type, property = "", value, important: flag } of block.children ?? []) {
        if (type !== "Declaration" || (important !== undefined && Boolean(flag) !== important)) continue;
        declare(declarations, property.startsWith("--") ? property : property.toLowerCase().replace(oldPrefix, ""), value!.value.replace(/\/\*.*?\*\//gs, "").trim());
    }
    return declarations;
}

/** Of a `style` attribute. */
export function parseDeclarations(text: string): Declarations {
    return text ? declarationsIn(css().parse(text, { context: "declarationList", ...rawValues })) : new Map();
}

/** For our own styles, which need no parser. */
export function declared(values: Record<string, string>): Declarations {
    const declarations: Declarations = new Map();
    for (const [name, value] of Object.entries(values)) declare(declarations, name, value);
    return declarations;
}
