import { listOf } from "../common/realm";
import { needFunction } from "../script/unsupported";

type Listener = ((...args: unknown[]) => unknown) & { original?: Listener };

/** The `EventEmitter` of Node's `events`. */
export class EventEmitter {
    #listeners = new Map<string, Listener[]>();

    on(event: string, listener: Listener): this {
        needFunction(listener, "on");
        this.emit("newListener", event, listener);
        this.#listeners.set(event, [...this.#of(event), listener]);
        return this;
    }

    addListener(event: string, listener: Listener): this {
        return this.on(event, listener);
    }

    prependListener(event: string, listener: Listener): this {
        this.on(event, listener).#of(event).pop();
        this.#of(event).unshift(listener);
        return this;
    }

    once(event: string, listener: Listener): this {
        const single: Listener = (...args) => {
            this.off(event, listener);
            return Reflect.apply(listener, this, args);
        };
        single.original = listener;
        return this.on(event, single);
    }

    off(event: string, listener: Listener): this {
        this.#listeners.set(event, this.#of(event).filter(other => other !== listener && other.original !== listener));
        return this;
    }

    removeListener(event: string, listener: Listener): this {
        return this.off(event, listener);
    }

    removeAllListeners(event?: string): this {
        if (event === undefined) this.#listeners.clear();
        else this.#listeners.delete(event);
        return this;
    }

    setMaxListeners(): this {
        return this;
    }

    listeners(event: string): Listener[] {
        return listOf(this.#of(event));
    }

    #of(event: string): Listener[] {
        return this.#listeners.get(event) ?? [];
    }

    listenerCount(event: string): number {
        return this.#of(event).length;
    }

    emit(event: string, ...args: unknown[]): boolean {
        const listeners = this.#of(event);
        for (const listener of listeners) Reflect.apply(listener, this, args);
        return listeners.length > 0;
    }
}
