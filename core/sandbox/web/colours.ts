import { colours } from "platform-facts";
import { hex } from "../script/cells";

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = [red: number, green: number, blue: number, alpha: number];

export const white: Colour = [255, 255, 255, 1];

type Colord = (text: string) => { isValid(): boolean; rgba: Record<"r" | "g" | "b" | "a", number> };
declare function require(name: "colord"): { colord: Colord };
/** Set up when a colour is first given by numbers, since that would slow every run's start. */
let colord: Colord | undefined;

const mostRemembered = 1000;
const remembered = new Map<string, Colour>();

/** Nothing for what is no colour; a browser then keeps the old one. */
export function parseColour(value: unknown): Colour | undefined {
    const text = typeof value === "string" ? value : String(value);
    let colour = remembered.get(text);
    if (!colour && (colour = readColour(text.trim().toLowerCase()))) {
        if (remembered.size >= mostRemembered) remembered.clear();
        remembered.set(text, colour);
    }
    return colour;
}

function readColour(text: string): Colour | undefined {
    if (Object.hasOwn(colours, text)) return [...colours[text], 1];
    if (text === "transparent") return [0, 0, 0, 0];
    colord ??= require("colord").colord;
    // A browser closes a bracket that was left open.
    const parsed = colord(text.replace(/\([^)]*$/, "$&)"));
    const { r, g, b, a } = parsed.rgba;
    return parsed.isValid() ? [Math.round(r), Math.round(g), Math.round(b), a] : undefined;
}

/** On an opaque colour. */
export function over(top: Colour, below: Colour): Colour {
    if (top[3] === 1) return top;
    const mix = (i: number): number => Math.round(top[i] * top[3] + below[i] * (1 - top[3]));
    return [mix(0), mix(1), mix(2), 1];
}

const hexes = new WeakMap<Colour, string>();

export function toHex(colour: Colour): string {
    let text = hexes.get(colour);
    if (!text) hexes.set(colour, (text = hex((colour[0] << 16) | (colour[1] << 8) | colour[2])));
    return text;
}

export function toCss([red, green, blue, alpha]: Colour): string {
    return alpha < 1 ? `rgba(${red}, ${green}, ${blue}, ${alpha})` : `rgb(${red}, ${green}, ${blue})`;
}
