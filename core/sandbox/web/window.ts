// What the canvas and browser boards share: the window, its events and its globals.

import { web } from "platform-facts";
import { emit, millis } from "../common/clock";
import { Cells } from "../script/cells";
import { makeConsole } from "../script/console";
import { Page, Platform, queueTask, reload } from "../script/loop";
import { Callback, cancel, runAt, timerGlobals } from "../script/timers";
import { guarded } from "../script/unsupported";
import { AudioContext, Gain, Oscillator, resetAudio } from "./audio";
import { Colour } from "./colours";
import { Document, PageKind } from "./document";
import { Element, watchElements } from "./element";
import { keyEvents, makeEvent, Target } from "./events";
import { makeStorage } from "./storage";

export interface WebBoard extends PageKind {
    columns: number;
    rows: number;
    /** Sets up the given page, and gives the board's own globals. */
    open(page: Page): Record<string, unknown>;
    backgroundChanged(element: Element, colour: Colour | undefined): void;
    /** Before each frame. */
    settle(): void;
    drawing(): object;
}

const framesPerSecond = 60;
/** `alert` does not hold the program; its text stays this long. */
const alertMs = 2500;

export let cells: Cells;
export let document: Document;
export let windowEvents: Target;
let storage: object;
let alerted = { text: "", until: 0 };

function alert(message: unknown = ""): void {
    const text = String(message);
    emit({ text, onScreen: true }, text.length);
    alerted = { text: text.slice(0, 200), until: millis() + alertMs };
    showAlert();
}

function showAlert(): void {
    cells.touch();
    if (alerted.until > millis()) runAt(alerted.until, () => cells.touch());
}

function requestAnimationFrame(callback: Callback): number {
    const time = ((Math.floor((millis() * framesPerSecond) / 1000) + 1) * 1000) / framesPerSecond;
    return runAt(Math.ceil(time), () => callback(time));
}

function windowGlobals(): Record<string, unknown> {
    return {
        ...timerGlobals, document, alert, requestAnimationFrame, AudioContext,
        window: globalThis,
        self: globalThis,
        innerWidth: 800,
        innerHeight: 600,
        devicePixelRatio: 1,
        cancelAnimationFrame: cancel,
        addEventListener: windowEvents.addEventListener.bind(windowEvents),
        removeEventListener: windowEvents.removeEventListener.bind(windowEvents),
        console: makeConsole(text => emit({ text }, text.length), () => {}, web.Console),
        confirm(message: unknown): boolean {
            alert(message);
            return true;
        },
        focus(): void {},
        location: guarded({ reload }, "location", web.Location),
        navigator: guarded({ userAgent: "Snake School", language: "en" }, "navigator", web.Navigator),
        localStorage: storage,
        sessionStorage: storage,
        OscillatorNode: Oscillator,
        GainNode: Gain,
    };
}

/** Events bubble from whichever element would have the keyboard. */
function keyTargets(): [Target, object][] {
    return [...document.body.children, document.body, document].map((target): [Target, object] => [target, target])
        .concat([[windowEvents, globalThis]]);
}

export function webPlatform(board: WebBoard): Platform {
    const drawing = (): object =>
        ({ ...board.drawing(), notes: Document.notes(document), alert: alerted.until > millis() ? alerted.text : "" });
    return {
        realNames: web[""],
        open(page, detailed, reloading) {
            if (reloading) {
                for (let i = 0; i < board.columns * board.rows; i++) cells.set(i, undefined);
                emit({ tone: 0, ms: 0 });
                showAlert();
            } else {
                cells = new Cells(board.columns, board.rows, "#ffffff", detailed ? drawing : undefined);
                storage = makeStorage();
                alerted.until = 0;
            }
            resetAudio();
            windowEvents = new Target();
            document = new Document(board);
            watchElements({
                backgroundChanged: board.backgroundChanged,
                textChanged(element) {
                    Document.noteText(document, element);
                    cells.touch();
                },
            });
            const globals = windowGlobals();
            Object.defineProperty(document, "location", { value: globals.location });
            return { ...globals, ...board.open(page) };
        },
        loaded() {
            document.readyState = "complete";
            Target.fire(document, makeEvent("DOMContentLoaded"));
            Target.fire(windowEvents, makeEvent("DOMContentLoaded"), globalThis);
            queueTask(() => Target.fire(windowEvents, makeEvent("load"), globalThis));
        },
        changedFrame() {
            board.settle();
            return cells.changedFrame();
        },
        look: () => cells.look(),
        key(name, down) {
            for (const event of keyEvents(name, down)) {
                Object.defineProperty(globalThis, "event", { value: event, writable: true, configurable: true });
                for (const [target, owner] of keyTargets()) Target.fire(target, event, owner);
            }
        },
        listens: () => keyTargets().some(([target, owner]) => Target.hearsKeys(target, owner)),
    };
}
