// The 5 x 5 LEDs: the `led` namespace and the showing half of `basic`.

import { arrows, font, icons } from "microbit-facts";
import { mark } from "../common/channel";
import { millis, stepCount, warn } from "../common/clock";
import { currentFiber, Fiber, sleep, spawn, Task, waitIn, wake } from "./fibers";
import { roundWithPrecision } from "./library";
import { panelDrawing } from "./panel";
import { clampLevel, full, parsePicture, Picture } from "./picture";

export const size = 5;
const allLeds = 2 ** (size * size) - 1;
const { clz32 } = Math;

const pixels = new Uint8Array(size * size);
const reported = new Int16Array(size * size);
/** A bit for each LED that is on, and for each that has changed since the last comparison. */
let lit = 0;
let touched = 0;
/** For each LED, the mark, the step and the time at which it last changed. */
const writers = new Float64Array(3 * size * size);
let reportedPanel: string | undefined;
let brightness: number;
let enabled: boolean;
/** The brightness at which the LEDs were last compared with `reported`. */
let comparedAtLight: number | undefined;
let displayMode: number;
let graph: { highest: number; since: number };

/** The fibers that want to show something; the first one has the screen. */
let shows: Fiber[];
/** The last picture that was plotted during a show. */
let waitingPlot: { picture: Picture; offset: number } | undefined;

export function resetDisplay(): void {
    pixels.fill((lit = 0));
    reported.fill(-1);
    writers.fill(-1);
    brightness = full;
    enabled = true;
    comparedAtLight = undefined;
    displayMode = 0;
    graph = { highest: 0, since: 0 };
    shows = [];
    waitingPlot = undefined;
}

function lowestBit(bits: number): number {
    return 31 - clz32(bits & -bits);
}

function levelOf(i: number): number {
    return enabled ? Math.ceil((pixels[i] * brightness) / full) : 0;
}

function frameNow(): object {
    const frame = [".....", ".....", ".....", ".....", "....."];
    let isDim = false;
    for (let left = lit; left; left &= left - 1) {
        const i = lowestBit(left), level = levelOf(i), x = i % size, y = (i - x) / size;
        if (level > 0) frame[y] = frame[y].slice(0, x) + (level === full ? "#" : "+") + frame[y].slice(x + 1);
        isDim ||= level > 0 && level < full;
    }
    return { frame, levels: isDim ? Array.from(pixels, (_, i) => levelOf(i)) : undefined, drawing: panelDrawing() };
}

export function changedFrame(): object | undefined {
    const panel = panelDrawing();
    let changed = panel !== reportedPanel;
    reportedPanel = panel;
    const light = enabled ? brightness : 0;
    if (light !== comparedAtLight) touched = allLeds;
    for (; touched; touched &= touched - 1) {
        const i = lowestBit(touched);
        const level = light === full ? pixels[i] : levelOf(i);
        if (level !== reported[i]) changed = true;
        reported[i] = level;
    }
    comparedAtLight = light;
    return changed ? frameNow() : undefined;
}

export function inspect(): object {
    return { ...frameNow(), writers: [...writers] };
}

/** Every change to an LED goes through here. */
function set(i: number, level: number): void {
    if (i < 0 || pixels[i] === level) return;
    pixels[i] = level;
    touched |= 1 << i;
    lit = level ? lit | (1 << i) : lit & ~(1 << i);
    writers[3 * i] = mark[0];
    writers[3 * i + 1] = stepCount();
    writers[3 * i + 2] = millis();
}

function fill(level: number): void {
    for (let left = level ? allLeds : lit; left; left &= left - 1) set(lowestBit(left), level);
}

/** -1 for a position off the screen. */
function index(x: number, y: number): number {
    x |= 0;
    y |= 0;
    return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : -1;
}

/** Column `x` of a text in which each character takes five columns and a gap. */
function textColumn(text: string, x: number): number[] {
    const glyph = (text.charCodeAt(Math.floor(x / (size + 1))) - 32) * size;
    return [0, 1, 2, 3, 4].map(y => ((font[glyph + y] ?? 0) & (16 >> (x % (size + 1))) ? full : 0));
}

export function screenPicture(): Picture {
    return [0, 1, 2, 3, 4].map(x => [0, 1, 2, 3, 4].map(y => pixels[y * size + x]));
}

function drawPicture(picture: Picture, offset = 0): void {
    for (let i = 0; i < pixels.length; i++) set(i, picture[offset + (i % size)]?.[Math.floor(i / size)] ?? 0);
}

/** Does not wait: during a show, the picture appears when that is over. */
export function plotPicture(picture: Picture, offset: number): void {
    waitingPlot = shows.length > 0 ? { picture, offset } : undefined;
    if (!waitingPlot) drawPicture(picture, offset);
}

function* plotAfterShow(): Task {
    if (waitingPlot) plotPicture(waitingPlot.picture, waitingPlot.offset);
}

/** Waits for the screen, then draws `count` frames, unless `led.stopAnimation` ends the queue. */
function* animate(count: number, interval: number, draw: (frame: number) => void): Task {
    const queue = shows;
    if (queue.push(currentFiber()) > 1) yield* waitIn([]);
    for (let frame = 0; frame < count && queue === shows; frame++) {
        draw(frame);
        yield* sleep(interval);
    }
    if (queue !== shows) return;
    queue.shift();
    if (queue.length > 0) wake(queue[0]);
    else if (waitingPlot) spawn(plotAfterShow());
}

export function showPicture(picture: Picture, offset: number, interval: number): Task {
    return animate(1, interval, () => drawPicture(picture, offset));
}

/** Pushes what is on the screen out, to the left or, for a negative stride, to the right. */
export function scrollPicture(picture: Picture, stride: number, interval: number): Task {
    const columns = Math.abs(stride);
    return animate(Math.ceil(picture.length / columns), interval, frame => {
        const first = stride > 0 ? frame * columns : picture.length - 1 - frame * columns;
        const screen = screenPicture();
        drawPicture(screen.map((_, x) => screen[x + stride] ?? picture[first + x - (stride > 0 ? size - stride : 0)]));
    });
}

function showLeds(leds: string, interval = 400): Task {
    return scrollPicture(parsePicture(leds), size, interval);
}

function* showString(value: string, interval = 150): Task {
    const text = `${value}`;
    const lacking = /[^\0-\x7e]{1,10}/u.exec(text);
    if (lacking) warn("no-such-letter", lacking[0]);
    interval = Math.max(1, interval | 0);
    if (text.length <= 1) {
        const picture = [0, 1, 2, 3, 4].map(x => textColumn(text, x));
        yield* showPicture(picture, 0, interval * size);
        return;
    }
    yield* animate((size + 1) * text.length + size, interval, x => {
        drawPicture([...screenPicture(), textColumn(text, x)], 1);
    });
}

function* fade(target: number, ms: number): Task {
    const [from, start] = [brightness, millis()];
    while (ms >= 20 && millis() - start < ms) {
        brightness = clampLevel(from + ((target - from) * (millis() - start)) / ms);
        yield* sleep(50);
    }
    brightness = target;
}

export const showing = {
    showLeds,
    showString,
    showAnimation: showLeds,
    plotLeds: (leds: string): void => plotPicture(parsePicture(leds), 0),
    clearScreen: (): void => fill(0),
    *showIcon(icon: number, interval = 600): Task {
        yield* showLeds(icons[icon] ?? ".", interval);
    },
    *showArrow(direction: number, interval = 600): Task {
        yield* showLeds(arrows[direction] ?? ".", interval);
    },
    *showNumber(value: number, interval?: number): Task {
        yield* showString(isNaN(value) ? "?" : `${roundWithPrecision(value, 2)}`, interval);
    },
};

export const led = {
    plot: (x: number, y: number): void => set(index(x, y), full),
    unplot: (x: number, y: number): void => set(index(x, y), 0),
    toggle: (x: number, y: number): void => set(index(x, y), led.point(x, y) ? 0 : full),
    plotBrightness: (x: number, y: number, level: number): void => set(index(x, y), clampLevel(level)),
    point: (x: number, y: number): boolean => led.pointBrightness(x, y) > 0,
    pointBrightness: (x: number, y: number): number => pixels[index(x, y)] ?? 0,
    plotAll: (): void => fill(full),
    toggleAll: (): void => pixels.forEach((level, i) => set(i, level > 0 ? 0 : full)),
    brightness: (): number => brightness,
    setBrightness: (level: number): void => void (brightness = clampLevel(level)),
    enable: (on: boolean): void => void (enabled = on),
    displayMode: (): number => displayMode,
    setDisplayMode: (mode: number): void => void (displayMode = mode),
    fadeIn: (ms = 700): Task => fade(full, ms),
    fadeOut: (ms = 700): Task => fade(0, ms),

    stopAnimation(): void {
        for (const fiber of shows) wake(fiber);
        shows = [];
        waitingPlot = undefined;
        fill(0);
    },

    /** Fills rows from the bottom and from the middle out. With no `high`, it follows the peak. */
    plotBarGraph(value: number, high: number): void {
        const amount = Math.abs(value);
        if (high > 0) graph.highest = high;
        else if (amount > graph.highest || millis() - graph.since > 10_000) graph = { highest: amount, since: millis() };
        const sixteenths = (16 * amount) / (graph.highest || 1);
        pixels.forEach((_, i) => {
            const rank = 3 * (size - 1 - Math.floor(i / size)) + Math.abs((i % size) - 2);
            set(i, rank <= sixteenths ? full : 0);
        });
    },
};
