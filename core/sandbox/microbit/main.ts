// The micro:bit board. Evaluating this script prepares it; `runBoard()` then serves one program.

import { awaitProgram } from "../common/channel";
import { haltedBy, start, step } from "../common/clock";
import { failWith } from "../common/exceptions";
import { itemAt, resetLists } from "../common/lists";
import { seedRandom } from "../common/random";
import { watchGlobals } from "../common/variables";
import { key, listens, resetButtons } from "./buttons";
import { installCallbackMethods } from "./callbacks";
import { changedFrame, look, resetDisplay } from "./display";
import { resetFibers, schedule, settle, spawn, Task } from "./fibers";
import { installGlobals } from "./globals";
import { extend, installLibrary } from "./library";
import { resetMusic } from "./music";

let main: (() => Task) | undefined;

function run(program: string, seed: number): void {
    for (const reset of [resetButtons, resetDisplay, resetFibers, resetLists, resetMusic]) reset();
    seedRandom(seed);
    start({ changedFrame, key, listens, look });
    try {
        // core/program writes calls to these names into the program.
        main ??= new Function("$$step", "$$settle", "$$at", "$$globals", `return function* () {${program}\n}`)(
            step, settle, itemAt, watchGlobals);
        spawn(main!());
        schedule();
    } catch (thrown) {
        failWith(thrown);
    }
}

function runBoard(): void {
    Reflect.deleteProperty(globalThis, "runBoard");
    const load = awaitProgram();
    for (let seed: number | undefined = load.seed; seed !== undefined; seed = haltedBy()?.again) {
        try {
            run(load.program, seed);
        } catch (thrown) {
            if (!haltedBy()) throw thrown;
        }
    }
}

installLibrary();
installCallbackMethods();
installGlobals();
extend(globalThis, { runBoard });
