import { keywords } from "../style/declarations";
import { noteOnce } from "./assets";

/** For a value that was not taken as a colour. Only words are judged: a browser knows more ways of writing numbers than we do. */
export function noteUnknownColour(value: unknown): void {
    if (typeof value === "string" && /^\p{L}[\p{L} ]{0,30}$/u.test(value) && !keywords.test(value.trim())) noteOnce("colour-ignored", value);
}
