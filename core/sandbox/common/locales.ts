// Numbers, dates and the alphabet of the app's languages, for an engine that has no `Intl`.

import { fail } from "./clock";

interface Locale {
    decimal: string;
    group: string;
    /** A number with fewer whole digits has no groups. */
    groupsFrom: number;
    minus: string;
    /** In a pattern, a capital stands for two digits. */
    date: string;
    time: string;
    between: string;
    /** Letters with a place of their own, each after the letter that it follows. */
    letters: string[];
    /** Letters that share the place of another. */
    alike?: Record<string, string>;
}

const english: Locale = { decimal: ".", group: ",", groupsFrom: 4, minus: "-", date: "m/d/y", time: "g:I:S p", between: ", ", letters: [] };
const european: Locale = { ...english, decimal: ",", group: "\u00a0", date: "d.m.y", time: "H:I:S" };
const norwegian: Locale = { ...european, minus: "\u2212", letters: ["zæøå"], alike: { ä: "æ", ö: "ø" } };
const locales: Record<string, Locale | undefined> = {
    en: english,
    "en-us": english,
    "en-gb": { ...english, date: "D/M/y", time: "H:I:S" },
    de: { ...european, group: "." },
    nb: norwegian,
    no: norwegian,
    sv: { ...european, minus: "\u2212", date: "y-M-D", between: " ", letters: ["zåäö"], alike: { æ: "ä", ø: "ö" } },
    pl: { ...european, groupsFrom: 5, date: "d.M.y", letters: ["aą", "cć", "eę", "lł", "nń", "oó", "sś", "zźż"] },
    lv: { ...european, groupsFrom: 5, date: "d.M.y.", between: " ", letters: ["cč", "gģ", "kķ", "lļ", "nņ", "sš", "zž"], alike: { y: "i" } },
};

/** Stops the program, and names the call, rather than give another answer than a browser would. */
function localeFor(call: string, name: unknown, options: object | undefined, known: string[] = []): Locale {
    const tag = `${name ?? "en"}`.toLowerCase();
    const locale = locales[tag.replace(/^(de-de|n[bo]-no|sv-se|pl-pl|lv-lv)$/, tag.slice(0, 2))];
    if (!locale) fail("unsupported", `${call}("${name}")`);
    const unknown = Object.keys(options ?? {}).find(option => !known.includes(option));
    if (unknown) fail("unsupported", `${call}({ ${unknown} })`);
    return locale;
}

interface Digits {
    minimumIntegerDigits?: number;
    minimumFractionDigits?: number;
    maximumFractionDigits?: number;
    useGrouping?: boolean;
}

export const numberMethods = {
    toLocaleString(this: number, name?: unknown, options: Digits = {}): string {
        const locale = localeFor("toLocaleString", name, options, ["minimumIntegerDigits", "minimumFractionDigits", "maximumFractionDigits", "useGrouping"]);
        const sign = this < 0 || Object.is(+this, -0) ? locale.minus : "";
        if (!isFinite(this)) return isNaN(this) ? "NaN" : `${sign}∞`;
        const { minimumIntegerDigits = 1, minimumFractionDigits: least = 0, maximumFractionDigits: most = Math.max(least, 3) } = options;
        const [digits, fraction = ""] = Math.abs(this).toFixed(most).split(".");
        const whole = digits.padStart(minimumIntegerDigits, "0");
        const isGrouped = options.useGrouping !== false && whole.length >= locale.groupsFrom;
        const decimals = fraction.replace(/0+$/, "").padEnd(least, "0");
        return sign + (isGrouped ? whole.replace(/\B(?=(\d{3})+$)/g, locale.group) : whole) + (decimals && locale.decimal + decimals);
    },
};

function dateMethod(call: string, pattern: (locale: Locale) => string): [string, (this: Date, name?: unknown, options?: object) => string] {
    return [call, function (name, options) {
        if (isNaN(this.getTime())) return "Invalid Date";
        const hours = this.getHours();
        const parts: Record<string, number | string> = {
            y: this.getFullYear(), m: this.getMonth() + 1, d: this.getDate(),
            h: hours, g: hours % 12 || 12, i: this.getMinutes(), s: this.getSeconds(), p: hours < 12 ? "AM" : "PM",
        };
        return pattern(localeFor(call, name, options)).replace(/\w/g, part => `${parts[part.toLowerCase()]}`.padStart(part in parts ? 1 : 2, "0"));
    }];
}

export const dateMethods = Object.fromEntries([
    dateMethod("toLocaleDateString", locale => locale.date),
    dateMethod("toLocaleTimeString", locale => locale.time),
    dateMethod("toLocaleString", locale => locale.date + locale.between + locale.time),
]);

/** Letters decide first, then accents, then capitals. Signs come before digits, and those before letters. */
function sortKeys(text: string, locale: Locale, isNumeric: boolean): string[] {
    const place = (letter: string): string => {
        const run = locale.letters.find(letters => letters.indexOf(letter) > 0);
        if (run) return `c${run[0]}${run.indexOf(letter)}`;
        const plain = { ø: "o", ł: "l", æ: "ae", ß: "ss" }[letter] ?? letter.normalize("NFD")[0];
        return [...plain].map(sign => `${/\p{L}/u.test(sign) ? "c" : /\d/.test(sign) ? "b" : "a"}${sign}0`).join("");
    };
    const whole = isNumeric ? text.replace(/\d+/g, digits => digits.padStart(30, "0")) : text;
    const small = whole.normalize().toLowerCase();
    return [[...small].map(letter => place(locale.alike?.[letter] ?? letter)).join(""), small.normalize("NFD"), [...whole].map(sign => +(sign !== sign.toLowerCase())).join("")];
}

export const stringMethods = {
    localeCompare(this: string, other: unknown, name?: unknown, options?: { numeric?: boolean; sensitivity?: string }): number {
        const locale = localeFor("localeCompare", name, options, ["numeric", "sensitivity"]);
        const [own, theirs] = [this, other].map(text => sortKeys(`${text}`, locale, !!options?.numeric));
        const levels = { base: [0], accent: [0, 1], case: [0, 2] }[options?.sensitivity ?? ""] ?? [0, 1, 2];
        const level = levels.find(each => own[each] !== theirs[each]);
        return level === undefined ? 0 : own[level] < theirs[level] ? -1 : 1;
    },
};
