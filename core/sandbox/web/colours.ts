// CSS colours.

import { colours } from "platform-facts";
import { hex } from "../script/cells";

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = [red: number, green: number, blue: number, alpha: number];

export const white: Colour = [255, 255, 255, 1];

function clamp(value: number, highest: number): number {
    return Math.min(Math.max(value, 0), highest);
}

function fromHsl(hue: number, saturation: number, lightness: number): number[] {
    const reach = saturation * Math.min(lightness, 1 - lightness);
    return [0, 8, 4].map(offset => {
        const k = (((offset + hue / 30) % 12) + 12) % 12;
        return 255 * (lightness - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
    });
}

const mostRemembered = 1000;
const remembered = new Map<string, Colour>();

/** Nothing for what is no colour; a browser then keeps the old one. */
export function parseColour(value: unknown): Colour | undefined {
    const text = String(value);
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
    if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) {
        const [red, green, blue, alpha = 255] = text.slice(1).match(text.length > 5 ? /../g : /./g)!
            .map(digits => parseInt(digits.padEnd(2, digits), 16));
        return [red, green, blue, alpha / 255];
    }
    const call = /^(rgb|hsl)a?\(([^)]*)\)?$/.exec(text);
    const parts = call?.[2].trim().split(/[\s,/]+/) ?? [];
    if (!call || parts.length < 3 || parts.some(part => isNaN(parseFloat(part)))) return undefined;
    const amount = (i: number, whole: number): number => clamp(parseFloat(parts[i]) * (parts[i].endsWith("%") ? whole / 100 : 1), whole);
    const [red, green, blue] = (call[1] === "rgb" ? [0, 1, 2].map(i => amount(i, 255))
        : fromHsl(parseFloat(parts[0]), amount(1, 100) / 100, amount(2, 100) / 100)).map(Math.round);
    return [red, green, blue, parts.length > 3 ? amount(3, 1) : 1];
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
