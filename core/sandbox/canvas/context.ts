import { web } from "platform-facts";
import { charge, fail, warn } from "../common/clock";
import { adopt, listOf } from "../common/realm";
import { isEmoji } from "../script/glyphs";
import { guarded } from "../script/unsupported";
import { Colour, parseColour, toCss, toHex } from "../web/colours";
import { noteUnknownColour } from "../web/colourslips";
import { middleOf } from "./glyphs";
import { drawables, Gradient, Paint, Part, Pattern, Source } from "./paints";
import { Matrix, multiplied, Path, Polygon, transformed } from "./path";
import { Shape } from "./shapes";
import { fontSizeOf, identity, initialState, Ink, lookOf, settings, State, Way, zoomOf } from "./state";
import { Surface } from "./surface";
import { Path2D, Tracer } from "./tracer";
import { mostWork } from "./work";

/** Of the font's size; there are no real fonts to measure. */
const characterWidth = 0.55;
const mostClips = 8;
const mostDashes = 16;
/** Of canvases that are drawn on each other. */
const deepestSheet = 4;

function describe(ink: Ink): unknown {
    return !Array.isArray(ink) ? ink : ink[3] < 1 ? toCss(ink) : toHex(ink);
}

function inkOf(value: unknown): Ink | undefined {
    const ink = typeof value === "object" && (value instanceof Gradient || value instanceof Pattern) ? value : parseColour(value);
    if (!ink) noteUnknownColour(value);
    return ink;
}

function sourceOf(image: unknown, call: string): Source | undefined {
    const give = drawables.get(image as object);
    if (!give && (image as { tagName?: string } | null)?.tagName !== "CANVAS") throw new Error(`${call}: ${String(image)} is no picture`);
    const source = give?.();
    if (!source?.sheet || (source.sheet.depth <= deepestSheet && source.sheet.work < 0.75 * mostWork)) return source;
    warn("too-much-drawing");
    return undefined;
}

function upright([x, y, width, height]: number[]): Part {
    return [Math.min(x, x + width), Math.min(y, y + height), Math.abs(width), Math.abs(height)];
}

function rectangle(matrix: Matrix, x: number, y: number, width: number, height: number): Path {
    const path = new Path(() => matrix);
    path.rect(x, y, width, height);
    return path;
}

function polygonsOf(path: Path): Polygon[] {
    const polygons = path.polygons.filter(polygon => polygon.length > 2).map(polygon => polygon.slice());
    charge(polygons.reduce((points, polygon) => points + (polygon.length >> 1), 1));
    return polygons;
}

/** The canvas's 2D context. */
export class Context extends Tracer {
    readonly canvas: object;
    #surface: Surface;
    #state = initialState();
    #saved: State[] = [];
    #path = new Path(() => this.#state.matrix);

    static {
        for (const name of Object.keys(settings)) {
            Object.defineProperty(this.prototype, name, {
                get(this: Context): unknown { return Reflect.get(this.#state, name); },
                set(this: Context, value: unknown): void { Reflect.set(this.#state, name, value); },
            });
        }
        guarded(this.prototype, "", web.CanvasRenderingContext2D);
    }

    constructor(canvas: object, surface: Surface) {
        super(trace => trace(this.#path));
        this.canvas = canvas;
        this.#surface = surface;
        drawables.set(canvas, () => surface.asSource());
    }

    get fillStyle(): unknown { return describe(this.#state.fill); }
    set fillStyle(value: unknown) { this.#state.fill = inkOf(value) ?? this.#state.fill; }
    get strokeStyle(): unknown { return describe(this.#state.stroke); }
    set strokeStyle(value: unknown) { this.#state.stroke = inkOf(value) ?? this.#state.stroke; }
    getLineDash(): number[] { return listOf(this.#state.dashes); }

    setLineDash(lengths: number[]): void {
        const dashes = Array.from({ length: Math.min(lengths.length, mostDashes) }, (_, i) => +lengths[i]);
        if (dashes.every(dash => dash >= 0 && dash < Infinity)) this.#state.dashes = dashes.length % 2 ? [...dashes, ...dashes] : dashes;
    }

    createLinearGradient(x0: number, y0: number, x1: number, y1: number): Gradient { return new Gradient("linear", [+x0, +y0, +x1, +y1]); }
    createConicGradient(angle: number, x: number, y: number): Gradient { return new Gradient("conic", [+angle, +x, +y]); }

    createRadialGradient(x0: number, y0: number, r0: number, x1: number, y1: number, r1: number): Gradient {
        return new Gradient("radial", [+x0, +y0, +r0, +x1, +y1, +r1]);
    }

    createPattern(image: unknown, repetition: unknown): Pattern | null {
        const source = sourceOf(image, "createPattern");
        return source ? new Pattern(source, repetition) : null;
    }

    save(): void { this.#saved.push({ ...this.#state }); }
    restore(): void { this.#state = this.#saved.pop() ?? this.#state; }

    reset(): void {
        this.#state = initialState();
        this.#saved = [];
        this.beginPath();
        this.#surface.resize(this.#surface.width, this.#surface.height);
    }

    transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
        this.#state.matrix = multiplied(this.#state.matrix, [a, b, c, d, e, f]);
    }

    setTransform(...matrix: Matrix | []): void { this.#state.matrix = matrix.length === 6 ? matrix : identity; }
    resetTransform(): void { this.setTransform(); }
    translate(x: number, y: number): void { this.transform(1, 0, 0, 1, x, y); }
    scale(x: number, y: number): void { this.transform(x, 0, 0, y, 0, 0); }
    rotate(angle: number): void { this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0); }

    beginPath(): void { this.#path.begin(); }
    fill(path?: unknown, rule = path): void { this.#paint(this.#pathFor(path), "fill", rule === "evenodd"); }
    stroke(path?: unknown): void { this.#paint(this.#pathFor(path), "stroke"); }
    fillRect(x: number, y: number, width: number, height: number): void { this.#paintRect(x, y, width, height, "fill"); }
    strokeRect(x: number, y: number, width: number, height: number): void { this.#paintRect(x, y, width, height, "stroke"); }
    clearRect(x: number, y: number, width: number, height: number): void { this.#paintRect(x, y, width, height, "clear"); }
    fillText(text: unknown, x: number, y: number): void { this.#write(String(text), x, y, "fill"); }
    strokeText(text: unknown, x: number, y: number): void { this.#write(String(text), x, y, "stroke"); }

    measureText(text: unknown): object {
        const size = fontSizeOf(this.#state);
        return adopt({ width: String(text).length * size * characterWidth, actualBoundingBoxAscent: 0.75 * size, actualBoundingBoxDescent: 0.2 * size });
    }

    clip(path?: unknown, rule = path): void {
        if (rule === "evenodd") fail("unsupported", rule);
        this.#state.clips = [...this.#state.clips.slice(1 - mostClips), polygonsOf(this.#pathFor(path))];
    }

    drawImage(image: unknown, ...given: unknown[]): void {
        if (given.length !== 2 && given.length !== 4 && given.length < 8) throw new Error("drawImage takes a picture and 2, 4 or 8 numbers");
        const source = sourceOf(image, "drawImage");
        const numbers = given.slice(0, 8).map(Number);
        if (!source || !numbers.every(Number.isFinite)) return charge(1);
        const { width, height } = source;
        const [sx, sy, sw, sh] = numbers.length === 8 && !source.isStandIn ? upright(numbers) : [0, 0, width, height];
        const [x, y, w, h] = upright(numbers.length === 2 ? [...numbers, width, height] : numbers.slice(-4));
        const [left, top] = [Math.max(sx, 0), Math.max(sy, 0)];
        const part: Part = [left, top, Math.min(sx + sw, width) - left, Math.min(sy + sh, height) - top];
        if (!(part[2] > 0 && part[3] > 0 && w > 0 && h > 0)) return charge(1);
        const [across, down] = [w / sw, h / sh];
        const matrix = multiplied(this.#state.matrix, [across, 0, 0, down, x - sx * across, y - sy * down]);
        this.#paintRect(x + (left - sx) * across, y + (top - sy) * down, (part[2] * w) / sw, (part[3] * h) / sh, "fill", { matrix, source, part });
    }

    #pathFor(given: unknown): Path {
        return given instanceof Path2D ? Path2D.traced(given, this.#state.matrix) : this.#path;
    }

    #lineWidth(way: Way | "clear"): number {
        return way === "stroke" ? (Number(this.#state.lineWidth) || 1) * zoomOf(this.#state) : 0;
    }

    /** Gives the shape the present ink, or else the picture's, and puts it on the canvas. */
    #put(shape: Shape, way: Way | "clear", picture?: Paint): void {
        const state = this.#state;
        const look = lookOf(state, way);
        if (look) shape.look = { ...look, ...shape.look };
        if (way !== "clear") {
            const ink = state[way];
            const paint = picture ?? (ink instanceof Gradient ? Gradient.paintOf(ink, state.matrix) : ink instanceof Pattern ? Pattern.paintOf(ink, state.matrix) : undefined);
            if (paint) shape.paint = state.imageSmoothingEnabled ? paint : { ...paint, isSharp: true };
            const colour: Colour = paint ? [0, 0, 0, 1] : (ink as Colour);
            shape.colour = state.globalAlpha === 1 ? colour
                : [colour[0], colour[1], colour[2], colour[3] * Math.min(Math.max(Number(state.globalAlpha) || 0, 0), 1)];
        }
        this.#surface.paint(shape);
    }

    #paint(path: Path, way: Way | "clear", isEvenOdd = false, picture?: Paint): void {
        const lineWidth = this.#lineWidth(way);
        const warning = path.shorten(lineWidth, this.#surface);
        if (warning) warn(warning);
        const polygons = polygonsOf(path);
        if (polygons.length > 0) this.#put({ polygons, lineWidth, source: path.identity, look: isEvenOdd ? { isEvenOdd } : undefined }, way, picture);
    }

    #paintRect(x: number, y: number, width: number, height: number, way: Way | "clear", picture?: Paint): void {
        const state = this.#state, m = state.matrix;
        if (way === "stroke" || m[1] !== 0 || m[2] !== 0) return this.#paint(rectangle(m, x, y, width, height), way, false, picture);
        // Most games paint little else, so an upright box makes no path.
        const left = m[0] * x + m[4];
        const right = m[0] * (+x + +width) + m[4];
        const top = m[3] * y + m[5];
        const bottom = m[3] * (+y + +height) + m[5];
        if (!isFinite(+x + +y + +width + +height)) return charge(1);
        charge(6);
        const ink = way === "fill" ? state.fill : undefined;
        const isSolid = !ink || (Array.isArray(ink) && ink[3] === 1 && state.globalAlpha === 1);
        if (isSolid && !picture && !this.#surface.keepsShapes && left <= right && top <= bottom && !lookOf(state, way)) {
            return this.#surface.cover(left, top, right, bottom, ink as Colour | undefined);
        }
        const polygon = [left, top, right, top, right, bottom, left, bottom, left, top];
        this.#put({ polygons: [polygon], lineWidth: 0, isBox: true, source: {} }, way, picture);
    }

    #write(text: string, left: number, base: number, way: Way): void {
        const [x, y] = transformed(this.#state.matrix, left, base);
        charge(4);
        if (!isFinite(x + y)) return;
        const { font, textAlign: align, textBaseline: baseline } = this.#state;
        const fontSize = fontSizeOf(this.#state);
        const zoom = zoomOf(this.#state);
        const turn = this.#state.matrix.slice(0, 4).map(value => value / zoom);
        const look = turn.every((value, i) => Math.abs(value - identity[i]) < 1e-6) ? undefined : { turn };
        const [right, down] = middleOf(isEmoji(text), String(align), String(baseline));
        const middle = transformed(this.#state.matrix, Number(left) + right * fontSize, Number(base) + down * fontSize);
        const written = { text: text.slice(0, 500), x, y, size: fontSize * zoom, bold: /bold|\b[6-9]00 /.test(font), align: String(align), baseline: String(baseline) };
        this.#put({ text: written, middle, look, lineWidth: this.#lineWidth(way) || undefined }, way);
    }
}

export const canvasGlobals = { CanvasRenderingContext2D: Context, CanvasGradient: Gradient, CanvasPattern: Pattern, Path2D };
