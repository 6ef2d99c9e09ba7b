// The terminal board: a little of Node.js, with the real `ansi` and `keypress`.

import ansi from "ansi";
import keypress from "keypress";
import { node } from "platform-facts";
import { fail, finish, millis } from "../common/clock";
import { format, makeConsole } from "../script/console";
import { serve } from "../script/loop";
import { Callback, cancel, runAt, timerGlobals } from "../script/timers";
import { guarded, lacking } from "../script/unsupported";
import { EventEmitter } from "./events";
import { cells, reportText, resetScreen, write } from "./screen";
import { Bytes, emitKeypressEvents, Input, Output } from "./streams";

let stdin: Input;
let process: Process;
let exiting: boolean;

class Process extends EventEmitter {
    readonly stdin = stdin;
    readonly stdout = new Output();
    readonly stderr = new Output();
    readonly platform = "linux";
    readonly argv = ["node", "snake.js"];
    readonly env = { TERM: "xterm-256color" };
    exitCode = 0;
    title = "node";
    readonly exit = exit;
    readonly openStdin = (): Input => stdin.resume();
    readonly uptime = (): number => timerGlobals.performance.now() / 1000;
    readonly nextTick = (callback: Callback, ...args: unknown[]): void => timerGlobals.queueMicrotask(() => callback(...args));
}

Object.setPrototypeOf(EventEmitter.prototype, lacking("", [...node.process, ...node.stream]));

function exit(code = 0): never {
    if (!exiting) {
        exiting = true;
        process.emit("exit", code);
    }
    finish();
}

const readline = guarded({
    emitKeypressEvents,
    cursorTo: (stream: Output, x: number, y?: number): boolean => stream.cursorTo(x, y),
    moveCursor: (stream: Output, dx: number, dy: number): boolean => stream.moveCursor(dx, dy),
    clearLine: (stream: Output, direction: number): boolean => stream.clearLine(direction),
    clearScreenDown: (stream: Output): boolean => stream.clearScreenDown(),
}, "readline", node.readline);

function requireModule(name: string): unknown {
    const modules: Record<string, unknown> = {
        ansi, keypress, process, readline,
        events: Object.assign(EventEmitter, { EventEmitter }),
        os: guarded({ EOL: "\n" }, "os", node.os),
        util: guarded({ format }, "util", node.util),
        "timers/promises": { setTimeout: (ms: number): Promise<unknown> => new Promise(resolve => timerGlobals.setTimeout(resolve, ms)) },
    };
    const id = String(name).replace(/^node:/, "");
    return Object.hasOwn(modules, id) ? modules[id] : fail("unsupported", String(name));
}

serve({
    realNames: node[""],
    open(_page, detailed) {
        resetScreen(detailed);
        exiting = false;
        stdin = new Input();
        process = new Process();
        const module = { exports: {} };
        return {
            ...timerGlobals, process, module,
            exports: module.exports,
            global: globalThis,
            require: Object.assign((name: string): unknown => requireModule(name), { main: module }),
            console: makeConsole(text => write(`${text}\n`), () => write("\x1b[1;1H\x1b[0J"), node.console),
            Buffer: Bytes,
            setImmediate: (callback: Callback, ...args: unknown[]): number => runAt(millis(), () => callback(...args)),
            clearImmediate: cancel,
        };
    },
    loaded() {},
    exhausted: exit,
    changedFrame() {
        reportText();
        return cells.changedFrame();
    },
    look: () => cells.look(),
    key(name, down) {
        if (down) Input.type(stdin, name);
    },
    listens: () => !stdin.isPaused(),
});
