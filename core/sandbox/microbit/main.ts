// The micro:bit board. Evaluating this script prepares it; `runBoard()` then serves one program.

import { awaitProgram } from "../common/channel";
import { haltedBy, start, step } from "../common/clock";
import { failWith } from "../common/exceptions";
import { itemAt, resetLists } from "../common/lists";
import { seedRandom } from "../common/random";
import { watchGlobals } from "../common/variables";
import { key, resetButtons } from "./buttons";
import { installCallbackMethods } from "./callbacks";
import { startControl } from "./control";
import { changedFrame, look, resetDisplay } from "./display";
import { listens, resetEvents } from "./events";
import { resetFibers, schedule, settle, sleep, spawn, Task } from "./fibers";
import { resetGame } from "./game";
import { installGlobals } from "./globals";
import { extend, installLibrary } from "./library";
import { music, resetMusic } from "./music";
import { resetSprites } from "./sprites";

const restartMs = 20;

let main: (() => Task) | undefined;

function resetBoard(): void {
    for (const reset of [resetButtons, resetDisplay, resetEvents, resetFibers, resetGame, resetLists, resetMusic, resetSprites]) reset();
}

function* boot(): Task {
    yield* sleep(restartMs);
    startControl(restart);
    spawn(main!());
}

/** The run's time and its random numbers go on. */
function restart(): void {
    music.stopAllSounds();
    resetBoard();
    spawn(boot());
}

function run(program: string, seed: number): void {
    resetBoard();
    seedRandom(seed);
    start({ changedFrame, key, listens, look });
    startControl(restart);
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
