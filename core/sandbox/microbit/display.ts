// The 5 x 5 LEDs: the `led` namespace and the showing half of `basic`.

import { arrows, font, icons } from "microbit-facts";
import { mark } from "../common/channel";
import { millis, stepCount } from "../common/clock";
import { currentFiber, Fiber, sleep, Task, waitIn, wake } from "./fibers";
import { roundWithPrecision } from "./library";

/** Columns from the left, each a set of bits with the top row lowest. */
type Picture = number[];

const size = 5;
const full = 255;

const pixels = new Uint8Array(size * size);
const reported = new Int16Array(size * size);
/** For each LED, the mark, the step and the time at which it last changed. */
const writers = new Float64Array(3 * size * size);
let brightness: number;
let enabled: boolean;
let displayMode: number;
let graph: { highest: number; since: number };

/** The fibers that want to show something; the first one has the screen. */
let shows: Fiber[];

export function resetDisplay(): void {
    pixels.fill(0);
    reported.fill(-1);
    writers.fill(-1);
    brightness = full;
    enabled = true;
    displayMode = 0;
    graph = { highest: 0, since: 0 };
    shows = [];
}

function levelOf(i: number): number {
    return enabled ? Math.ceil((pixels[i] * brightness) / full) : 0;
}

function frameNow(): object {
    const frame = ["", "", "", "", ""];
    const levels: number[] = [];
    for (let i = 0; i < pixels.length; i++) {
        levels.push(levelOf(i));
        frame[Math.floor(i / size)] += levels[i] === full ? "#" : levels[i] > 0 ? "+" : ".";
    }
    return frame.join().includes("+") ? { frame, levels } : { frame };
}

export function changedFrame(): object | undefined {
    let changed = false;
    for (let i = 0; i < pixels.length; i++) {
        const level = levelOf(i);
        if (level !== reported[i]) changed = true;
        reported[i] = level;
    }
    return changed ? frameNow() : undefined;
}

export function look(): object {
    return { ...frameNow(), writers: [...writers] };
}

/** Every change to an LED goes through here. */
function set(i: number, level: number): void {
    if (i < 0 || pixels[i] === level) return;
    pixels[i] = level;
    writers[3 * i] = mark[0];
    writers[3 * i + 1] = stepCount();
    writers[3 * i + 2] = millis();
}

function fill(level: number): void {
    for (let i = 0; i < pixels.length; i++) set(i, level);
}

function clampLevel(level: number): number {
    return Math.min(Math.max(level | 0, 0), full);
}

/** -1 for a position off the screen. */
function index(x: number, y: number): number {
    x |= 0;
    y |= 0;
    return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : -1;
}

function parsePicture(text: string): Picture {
    const picture: Picture = [];
    const rows = text.split("\n").map(row => row.replace(/\s/g, "")).filter(row => row);
    rows.slice(0, size).forEach((row, y) => [...row].forEach((dot, x) => {
        picture[x] = (picture[x] ?? 0) | ("#*1".includes(dot) ? 1 << y : 0);
    }));
    return picture;
}

/** Column `x` of a text in which each character takes five columns and a gap. */
function textColumn(text: string, x: number): number {
    const glyph = (text.charCodeAt(Math.floor(x / (size + 1))) - 32) * size;
    let column = 0;
    for (let y = 0; y < size; y++) {
        if ((font[glyph + y] ?? 0) & (16 >> (x % (size + 1)))) column |= 1 << y;
    }
    return column;
}

function drawColumn(x: number, column: number): void {
    for (let y = 0; y < size; y++) set(y * size + x, column & (1 << y) ? full : 0);
}

function drawPicture(picture: Picture, offset = 0): void {
    for (let x = 0; x < size; x++) drawColumn(x, picture[offset + x] ?? 0);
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
}

function* showLeds(leds: string, interval = 400): Task {
    const picture = parsePicture(leds);
    yield* animate(Math.ceil(picture.length / size), interval, frame => drawPicture(picture, frame * size));
}

function* showString(value: string, interval = 150): Task {
    const text = `${value}`;
    interval = Math.max(1, interval | 0);
    if (text.length <= 1) {
        const picture = [0, 1, 2, 3, 4].map(x => textColumn(text, x));
        yield* animate(1, interval * size, () => drawPicture(picture));
        return;
    }
    yield* animate((size + 1) * text.length + size, interval, x => {
        for (let i = 0; i < pixels.length; i++) if (i % size < size - 1) set(i, pixels[i + 1]);
        drawColumn(size - 1, textColumn(text, x));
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
    plotLeds: (leds: string): void => drawPicture(parsePicture(leds)),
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
