/** Columns from the left, each with the brightness of its dots from the top. */
export type Picture = number[][];

export const full = 255;

export function clampLevel(level: number): number {
    return Math.min(Math.max(level | 0, 0), full);
}

/** Reads the text that `basic.showLeds` takes. */
export function parsePicture(text: string): Picture {
    const rows = text.split("\n").map(row => row.replace(/\s/g, "")).filter(row => row);
    const length = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
    return Array.from({ length }, (_, x) => rows.map(row => ("#*1".includes(row[x]) ? full : 0)));
}
