// The micro:bit board. Evaluating this script prepares it; `runBoard()` then serves one run.

import { awaitProgram } from "../common/channel";
import { isHalted, start, step } from "../common/clock";
import { failWith } from "../common/exceptions";
import { seedRandom } from "../common/random";
import { key, listens } from "./buttons";
import { installCallbackMethods } from "./callbacks";
import { changedFrame } from "./display";
import { schedule, settle, spawn } from "./fibers";
import { installGlobals } from "./globals";
import { extend, installLibrary } from "./library";

function run(): void {
    const { program, seed } = awaitProgram();
    seedRandom(seed);
    start({ changedFrame, key, listens });
    try {
        // core/program writes calls to these two names into the program.
        spawn(new Function("$$step", "$$settle", `return (function* () {${program}\n})()`)(step, settle));
        schedule();
    } catch (thrown) {
        failWith(thrown);
    }
}

function runBoard(): void {
    Reflect.deleteProperty(globalThis, "runBoard");
    try {
        run();
    } catch (thrown) {
        if (!isHalted()) throw thrown;
    }
}

installLibrary();
installCallbackMethods();
installGlobals();
extend(globalThis, { runBoard });
