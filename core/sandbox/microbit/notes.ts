// Melody notation: a letter, sharps or flats, an octave, and a colon with a length.

import { melodies, pitches } from "microbit-facts";

export interface Note {
    /** 0 for a rest. */
    hertz: number;
    quarterBeats: number;
}

const scale = "c d ef g a b";

/** The octave and the length carry over from note to note; in a one-string melody only the length. */
export function parseMelody(melody: string | string[]): Note[] {
    const isText = typeof melody === "string";
    const notes: Note[] = [];
    let [octave, quarterBeats] = [4, 4];
    const pattern = /([a-gA-GrR-])([#b]*)(\d*)(?::(\d+))?/g;
    for (const [, letter, signs, digits, length] of (isText ? melody : Array.prototype.join.call(melody, " ")).matchAll(pattern)) {
        if (digits) octave = Number(digits);
        else if (isText) octave = 4;
        if (length) quarterBeats = Math.max(1, Number(length));
        const place = scale.indexOf(letter.toLowerCase());
        const shift = [...signs].reduce((sum, sign) => sum + (sign === "#" ? 1 : -1), 0);
        const semitone = 12 * (octave - 1) + place + shift + 1;
        const hertz = pitches[semitone] ?? Math.round(440 * 2 ** ((semitone - 46) / 12));
        notes.push({ hertz: place < 0 || semitone < 0 ? 0 : hertz, quarterBeats });
    }
    return notes;
}

export function builtInMelody(melody: number): string[] {
    const data = melodies[melody] ?? [];
    const notes: string[] = [];
    for (let i = 0; i < data.length; i += 2) {
        const place = data[i] % 12;
        const name = scale[place] === " " ? `${scale[place - 1]}#` : scale[place];
        notes.push(`${data[i] === 0 ? "r" : name + (Math.floor(data[i] / 12) - 2)}:${data[i + 1]}`);
    }
    return notes;
}
