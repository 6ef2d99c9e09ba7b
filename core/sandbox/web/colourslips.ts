import { noteOnce } from "./assets";
import { parseColour } from "./colours";

const keywords = /^(inherit|initial|unset|revert|currentcolor)$/i;

/** A browser passes over a colour that it does not know. Only words are judged: it knows more ways of writing numbers than we do. */
export function noteUnknownColour(value: unknown): void {
    if (typeof value === "string" && !parseColour(value) && /^\p{L}[\p{L} ]{0,30}$/u.test(value) && !keywords.test(value.trim())) noteOnce("colour-ignored", value);
}
