import { mark } from "../common/channel";
import { millis, stepCount } from "../common/clock";
import { isEmoji, lettersIn, mostLetters } from "./glyphs";

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** No ink changes how an emoji looks. */
const emojiInk = "#808080";

/** As in core/runner/protocol.cpp. */
const widestBlankRow = 100;

type Glyph = [index: number, text: string, ink: string];

/** The statement that made a change. */
export interface Writer {
    mark: number;
    step: number;
    time: number;
}

interface Ink {
    colour: string;
    letter: string;
    /** How many have it. */
    cells: number;
}

interface Frame {
    frame: string[];
    colors: Record<string, string>;
    drawing?: string;
    glyphs?: Glyph[];
    busy?: true;
}

function isSame(a: Frame, b: Frame): boolean {
    return a.drawing === b.drawing && a.busy === b.busy && a.frame.length === b.frame.length && a.frame.every((row, y) => row === b.frame[y])
        && Object.keys(a.colors).every(letter => a.colors[letter] === b.colors[letter])
        && JSON.stringify(a.glyphs) === JSON.stringify(b.glyphs);
}

/** A screen of coloured cells, as the frames of the protocol. */
export class Cells {
    private readonly background: Ink;
    private inks: Ink[] = [];
    /** Nothing for one that has changed. */
    private rows: (string | undefined)[] = [];
    /** Most rows are, so it is sent as just its width. */
    private blankRow = "";
    /** For each cell, the mark, the step and the time of its last change; -1 for none. */
    private writers = new Float64Array();
    /** A colour keeps its letter until there are none left. */
    private readonly palette = new Map<string, Ink>();
    private readonly glyphs = new Map<number, Glyph>();
    private readonly drawnLetters = new Set<string>();
    private touched = true;
    private reported: Frame | undefined;

    /** `drawing` describes all that a person would see; it is left out for the referee. */
    constructor(public width: number, public height: number, background: string,
        private readonly drawing?: () => object) {
        this.background = { colour: background, letter: ".", cells: 0 };
        this.reset(width, height);
    }

    /** Makes it blank, at this size. */
    reset(width: number, height: number): void {
        [this.width, this.height] = [width, height];
        for (const entry of this.palette.values()) entry.cells = 0;
        this.glyphs.clear();
        this.touched = true;
        this.inks = new Array(width * height).fill(this.background);
        this.writers = new Float64Array(3 * width * height).fill(-1);
        this.blankRow = ".".repeat(width);
        this.rows = new Array(height).fill(this.blankRow);
    }

    /** Something has changed that only the drawing shows. */
    touch(): void {
        this.touched ||= this.drawing !== undefined;
    }

    /** A colour is `#rrggbb`. Without a `writer`, the running statement has done it. */
    set(index: number, colour: string | undefined, writer?: Writer): void {
        const { background, inks, writers } = this;
        if (inks[index].colour === (colour ?? background.colour)) return;
        // Its letter may be the one that the new colour gets.
        inks[index].cells--;
        (inks[index] = !colour || colour === background.colour ? background : (this.palette.get(colour) ?? this.newInk(colour))).cells++;
        writers[3 * index] = writer ? writer.mark : mark[0];
        writers[3 * index + 1] = writer ? writer.step : stepCount();
        writers[3 * index + 2] = writer ? writer.time : millis();
        this.rows[(index / this.width) | 0] = undefined;
        this.touched = true;
    }

    /** Sets the cells before `to`, and hides their glyphs. */
    cover(from: number, to: number, colour: string): void {
        const { inks } = this;
        for (let i = from; i < to; i++) if (inks[i].colour !== colour) this.set(i, colour);
        if (this.glyphs.size > 0) for (let i = from; i < to; i++) this.removeGlyph(i);
    }

    /** Only the referee needs glyphs; a person has the drawing. */
    setGlyph(index: number, text: string, ink: string): void {
        if (this.drawing) return;
        this.glyphs.set(index, [index, text, isEmoji(text) ? emojiInk : ink]);
        this.touched = true;
    }

    hasGlyph(index: number): boolean {
        return this.glyphs.has(index);
    }

    removeGlyph(index: number): void {
        if (this.glyphs.delete(index)) this.touched = true;
    }

    /** False where glyphs are a number, or spell words one letter at a time. */
    onlyDraws(glyphs: string): boolean {
        const letters = [...lettersIn(glyphs)];
        for (const letter of letters) if (this.drawnLetters.size < mostLetters) this.drawnLetters.add(letter);
        return !/\d/.test(glyphs) && letters.every(letter => this.drawnLetters.has(letter));
    }

    private visibleGlyphs(): Glyph[] | undefined {
        if (this.glyphs.size === 0) return undefined;
        const visible = [...this.glyphs.values()]
            .filter(([index, text, ink]) => ink !== this.inks[index]?.colour || isEmoji(text));
        return visible.length > 0 ? visible.sort((a, b) => a[0] - b[0]) : undefined;
    }

    private newInk(colour: string): Ink {
        let letter = letters[this.palette.size];
        if (!letter) {
            // Beyond 52 colours at once, letters come from further up in Unicode.
            const unused = [...this.palette].find(([, other]) => other.cells === 0);
            letter = unused ? unused[1].letter : String.fromCharCode(0x4e00 + this.palette.size);
            if (unused) this.palette.delete(unused[0]);
        }
        const ink = { colour, letter, cells: 0 };
        this.palette.set(colour, ink);
        return ink;
    }

    private frame(): Frame {
        const { inks, rows, width } = this;
        for (let y = 0; y < rows.length; y++) {
            if (rows[y] !== undefined) continue;
            let row = "";
            for (let i = y * width, end = i + width; i < end; i++) row += inks[i].letter;
            rows[y] = row === this.blankRow ? this.blankRow : row;
        }
        const colors: Record<string, string> = {};
        for (const { colour, letter, cells } of this.palette.values()) if (cells > 0) colors[letter] = colour;
        return { frame: rows.slice() as string[], colors, drawing: this.drawing && JSON.stringify(this.drawing()), glyphs: this.visibleGlyphs() };
    }

    /** The referee gets a busy program's frame once more when the program waits. */
    changedFrame(isBusy = false): object | undefined {
        if (!this.touched) return undefined;
        const frame = this.frame();
        this.touched = isBusy && !this.drawing;
        if (this.touched) frame.busy = true;
        if (this.reported && isSame(frame, this.reported)) return undefined;
        this.reported = frame;
        return { ...frame, frame: frame.frame.map(row => (row === this.blankRow && this.width <= widestBlankRow ? this.width : row)) };
    }

    inspect(): object {
        return { ...this.frame(), writers: [...this.writers] };
    }
}

export function hex(rgb: number): string {
    return `#${rgb.toString(16).padStart(6, "0")}`;
}
