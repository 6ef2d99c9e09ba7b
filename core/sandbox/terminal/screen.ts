// The terminal's screen. libvterm obeys the escape codes; this keeps what it reports.

import { host } from "../common/channel";
import { charge, emit, fail } from "../common/clock";
import { Cells, hex } from "../script/cells";
import { CodeFilter } from "./codes";

type Glyph = [index: number, character: number, colour: number, background: number, bold: number];

export const columns = 80;
export const rows = 24;
const field = { width: 40, height: 20 };
const bell = { tone: 880, ms: 100 };

/** Sets a colour, or moves the cursor. */
const changesNoCell = /^\x1b\[[\d;]*[mH]$/;
const longestWrite = 1_000_000;
/** So many changed cells in one picture are traced to the very statement that wrote them. */
const mostTracedCells = 10_000;

export let cells: Cells;
let glyphs: Map<number, Glyph>;
let cursor: number;
/** Written, but not yet reported as text: one line may come in several pieces. */
let unreported: string;
/** Written, but not yet given to libvterm, which is quicker with much at once. */
let unsent: string;
let filter: CodeFilter;
let isDetailed: boolean;
let changedCells: number;

/** Runs of characters that look alike, each as column, row, text, colour, background and boldness. */
function drawing(): object {
    const runs: [number, number, string, number, number, number][] = [];
    let previous: Glyph | undefined;
    for (const glyph of [...glyphs.values()].sort((a, b) => a[0] - b[0])) {
        const [index, character, ...style] = glyph;
        const text = String.fromCodePoint(character || 32);
        if (previous?.[0] === index - 1 && index % columns > 0 && style.every((value, i) => value === previous![i + 2])) {
            runs[runs.length - 1][2] += text;
        } else {
            runs.push([index % columns, Math.floor(index / columns), text, ...style]);
        }
        previous = glyph;
    }
    return { runs, cursor: cursor < 0 ? [] : [cursor % columns, Math.floor(cursor / columns)] };
}

export function resetScreen(detailed: boolean): void {
    host.terminal("");
    cells = new Cells(field.width, field.height, "#000000", detailed ? drawing : undefined);
    glyphs = new Map();
    cursor = 0;
    unreported = unsent = "";
    filter = new CodeFilter(columns);
    isDetailed = detailed;
    changedCells = 0;
}

function reportText(): void {
    const written = unreported;
    unreported = "";
    for (const piece of written.replace(/\x1b\[[\d;]*m|\x07/g, "").split(/\x1b\[[^@-~]*[@-~]?|\x1b.?|[\r\n]/)) {
        if (piece.trim()) emit({ text: piece, onScreen: true });
    }
}

export function write(text: string): void {
    if (text.length > longestWrite) fail("too-much-output");
    charge(4 + (text.length >> 2));
    unreported += text;
    unsent += text;
    if (text.includes("\n") || unreported.length > 10_000) reportText();
    if (text.includes("\x07")) ringBells();
    else if (isDetailed && changedCells < mostTracedCells && !changesNoCell.test(text)) updateCells();
}

function ringBells(): void {
    for (let bells = updateCells(); bells > 0; bells--) emit(bell);
}

/** Before each frame. */
export function settleScreen(): void {
    reportText();
    updateCells();
    changedCells = 0;
}

/** Gives the number of bells. */
export function updateCells(): number {
    // The terminal driver turns a line feed into both, in raw mode too.
    const text = filter.pass(unsent.replace(/\0/g, "")).replace(/\n/g, "\r\n");
    unsent = "";
    if (!text) return 0;
    const change: { bells: number; cursor: number; cells: Glyph[] } = JSON.parse(host.terminal(text));
    changedCells += 1 + change.cells.length;
    for (const glyph of change.cells) {
        const [index, character, , background] = glyph;
        if (isDetailed && (character > 32 || background >= 0)) glyphs.set(index, glyph);
        else glyphs.delete(index);
        const [x, y] = [index % columns, Math.floor(index / columns)];
        if (x < field.width && y < field.height) cells.set(y * field.width + x, background < 0 ? undefined : hex(background));
    }
    cursor = change.cursor;
    cells.touch();
    return change.bells;
}
