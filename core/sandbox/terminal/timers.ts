import { node } from "platform-facts";
import { millis } from "../common/clock";
import { cancel, runAt, timerGlobals } from "../script/timers";
import { guarded, needFunction } from "../script/unsupported";

/** One of Node's timers, which are objects where a browser's are numbers. */
class Timeout {
    #id: number;

    constructor(id: number) {
        this.#id = id;
    }

    [Symbol.toPrimitive](): number { return this.#id; }
}

guarded(Timeout.prototype, "", node.timeout);

export const nodeTimers = {
    setTimeout: (...args: Parameters<typeof timerGlobals.setTimeout>): Timeout => new Timeout(timerGlobals.setTimeout(...args)),
    setInterval: (...args: Parameters<typeof timerGlobals.setInterval>): Timeout => new Timeout(timerGlobals.setInterval(...args)),
    setImmediate(callback: unknown, ...args: unknown[]): Timeout {
        needFunction(callback, "setImmediate");
        return new Timeout(runAt(millis(), () => callback(...args)));
    },
    clearImmediate: cancel,
};
