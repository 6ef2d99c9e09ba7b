import { emit } from "../common/clock";
import { Colour, over, toHex, white } from "../web/colours";
import { cells } from "../web/frame";
import { describeShapes } from "./describe";
import { GlyphPlacer } from "./glyphs";
import { colourAt, sampled, Source } from "./paints";
import { edgesNear, encloses, touches } from "./path";
import { Shape, Shapes } from "./shapes";
import { Box } from "./work";

export const grid = 10;
/** A fill of this opacity, over the centre of a cell, hides its glyph. */
const hidingAlpha = 0.5;

function boxOf({ polygons = [], lineWidth = 0, text }: Shape): Box {
    if (text) return [text.x, text.y - text.size / 2, text.x, text.y];
    let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
    for (let each = 0; each < polygons.length; each++) {
        const polygon = polygons[each];
        for (let i = 0; i < polygon.length; i += 2) {
            const x = polygon[i], y = polygon[i + 1];
            if (x < left) left = x;
            if (x > right) right = x;
            if (y < top) top = y;
            if (y > bottom) bottom = y;
        }
    }
    const edge = lineWidth / 2;
    return [left - edge, top - edge, right + edge, bottom + edge];
}

/** Where the samples lie along a side. */
function centresOf(length: number): number[] {
    return Array.from({ length: grid }, (_, i) => Math.floor(((i + 0.5) * length) / grid) + 0.5);
}

/** The first of them that lies at `edge` or beyond; `grid` if none does. */
function firstFrom(centres: number[], length: number, edge: number): number {
    let i = edge > length ? grid : edge > 0 ? ((edge * grid) / length) | 0 : 0;
    while (i > 0 && centres[i - 1] >= edge) i--;
    while (i < grid && centres[i] < edge) i++;
    return i;
}

function blankSamples(): undefined[] {
    return new Array(grid * grid).fill(undefined);
}

/** What a shape leaves of a sample. Of the ways to blend, only those that decide what is on top are told apart. */
function blended(colour: Colour | undefined, blend: string | undefined, below: Colour | undefined, background: Colour): Colour | undefined {
    if (!colour || blend === "destination-out") return colour && colour[3] < hidingAlpha ? below : undefined;
    if (colour[3] === 0 || blend === (below ? "destination-over" : "source-atop")) return below;
    return over(colour, below ?? background);
}

/** What is on the canvas: its colours at the centres of a 10 x 10 grid, and the shapes for the window to paint. */
export class Surface {
    private background = white;
    /** Undefined where the background shows. */
    private samples: (Colour | undefined)[] = blankSamples();
    private columns: number[];
    private rows: number[];
    private readonly shapes = new Shapes(this);
    private readonly glyphs = new GlyphPlacer(this, grid);
    /** A text that is drawn in picture after picture is reported once. */
    private texts = new Set<string>();
    private earlierTexts = new Set<string>();
    private isPainted = false;
    private snapshot: Source | undefined;

    isShown = false;
    /** Of paths that have been painted again in this picture. */
    repeatedCorners = 0;

    constructor(public width: number, public height: number, readonly keepsShapes = false) {
        [this.columns, this.rows] = [centresOf(width), centresOf(height)];
    }

    resize(width: number, height: number): void {
        [this.width, this.height] = [width, height];
        [this.columns, this.rows] = [centresOf(width), centresOf(height)];
        this.samples = blankSamples();
        this.snapshot = undefined;
        for (let i = 0; this.isShown && i < grid * grid; i++) cells.removeGlyph(i);
        this.shapes.clear();
        this.show();
    }

    setBackground(colour: Colour | undefined): void {
        this.background = colour ? over(colour, white) : white;
        this.show();
    }

    show(): void {
        for (let i = 0; i < grid * grid; i++) this.showSample(i);
        cells.touch();
    }

    private showSample(i: number): void {
        if (this.isShown) cells.set(i, toHex(this.samples[i] ?? this.background));
    }

    paint(shape: Shape): void {
        const box = boxOf(shape);
        if (shape.text) this.noteText(shape.text.text, this.isShown && this.glyphs.place(shape.text, shape.middle!, shape.colour!));
        else this.sample(shape, box);
        this.isPainted = true;
        this.snapshot = undefined;
        if (!this.keepsShapes) return;
        this.shapes.add(shape, box);
        cells.touch();
    }

    /** What `paint` does for a solid box, or with no colour a cleared one, where no shapes are kept. A check is mostly this. */
    cover(left: number, top: number, right: number, bottom: number, colour?: Colour): void {
        const { columns, rows, width } = this;
        const from = firstFrom(columns, width, left), to = firstFrom(columns, width, right);
        const shown = this.isShown && toHex(colour ?? this.background);
        for (let row = firstFrom(rows, this.height, top); row < grid && rows[row] < bottom; row++) {
            this.samples.fill(colour, row * grid + from, row * grid + to);
            if (shown) cells.cover(row * grid + from, row * grid + to, shown);
        }
        this.isPainted = true;
        this.snapshot = undefined;
    }

    /** As it is now, to be drawn on another canvas. */
    asSource(): Source {
        if (this.snapshot) return this.snapshot;
        const shapes = this.shapes.all();
        const depth = 1 + Math.max(0, ...shapes.map(shape => shape.paint?.source?.sheet?.depth ?? 0));
        const samples = Array.from({ length: grid * grid }, (_, i): Colour => this.samples[i] ?? [0, 0, 0, 0]);
        // The samples are too few to tell that it has no holes.
        return (this.snapshot = { width: this.width, height: this.height, sheet: { shapes, work: this.shapes.cost(), depth }, ...sampled(samples), leastAlpha: Number(this.shapes.isOpaque()) });
    }

    private sample({ polygons = [], lineWidth = 0, colour, paint, look, isBox }: Shape, { 0: left, 1: top, 2: right, 3: bottom }: Box): void {
        const { columns, rows } = this;
        const firstColumn = firstFrom(columns, this.width, left);
        if (!(columns[firstColumn] <= right) || lineWidth < 0) return;
        const hidesGlyphs = this.isShown && !lineWidth && (!colour || colour[3] >= hidingAlpha);
        for (let row = 0; row < grid && rows[row] <= bottom; row++) {
            const y = rows[row];
            if (y < top) continue;
            const edges = isBox ? undefined : edgesNear(polygons, y, lineWidth / 2);
            for (let column = firstColumn; column < grid && columns[column] <= right; column++) {
                const x = columns[column];
                const isCovered = !edges ? x < right && y < bottom : lineWidth ? touches(edges, x, y, lineWidth / 2) : encloses(edges, x, y, look?.isEvenOdd);
                if (!isCovered || (look?.clips && !look.clips.every(clip => encloses(edgesNear(clip, y, 0), x, y)))) continue;
                const i = row * grid + column;
                const ink = paint && colourAt(paint, x, y);
                this.samples[i] = blended(ink ? [ink[0], ink[1], ink[2], ink[3] * colour![3]] : colour, look?.blend, this.samples[i], this.background);
                this.showSample(i);
                if (hidesGlyphs) cells.removeGlyph(i);
            }
        }
    }

    private noteText(text: string, isGlyph: boolean): void {
        if (text.trim() && !this.texts.has(text) && !this.earlierTexts.has(text)) {
            emit({ text, onScreen: true, isGlyphs: isGlyph && cells.onlyDraws(text) });
        }
        this.texts.add(text);
    }

    endPicture(): void {
        if (!this.isPainted) return;
        this.repeatedCorners = 0;
        this.shapes.endPicture();
        [this.earlierTexts, this.texts, this.isPainted] = [this.texts, new Set(), false];
    }

    drawing(): object {
        const background = toHex(this.background);
        return { width: this.width, height: this.height, background, shapes: describeShapes(this.shapes.all(), background) };
    }
}
