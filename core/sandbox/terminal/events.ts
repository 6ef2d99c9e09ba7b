// Node's `events`.

import { needFunction } from "../script/unsupported";

type Listener = ((...args: unknown[]) => unknown) & { original?: Listener };

export class EventEmitter {
    #listeners = new Map<string, Listener[]>();

    on(event: string, listener: Listener): this {
        needFunction(listener, "on");
        this.emit("newListener", event, listener);
        this.#listeners.set(event, [...this.listeners(event), listener]);
        return this;
    }

    addListener(event: string, listener: Listener): this {
        return this.on(event, listener);
    }

    prependListener(event: string, listener: Listener): this {
        this.on(event, listener).listeners(event).pop();
        this.listeners(event).unshift(listener);
        return this;
    }

    once(event: string, listener: Listener): this {
        const single: Listener = (...args) => {
            this.off(event, listener);
            return listener.apply(this, args);
        };
        single.original = listener;
        return this.on(event, single);
    }

    off(event: string, listener: Listener): this {
        this.#listeners.set(event, this.listeners(event).filter(other => other !== listener && other.original !== listener));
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
        return this.#listeners.get(event) ?? [];
    }

    listenerCount(event: string): number {
        return this.listeners(event).length;
    }

    emit(event: string, ...args: unknown[]): boolean {
        const listeners = this.listeners(event);
        for (const listener of listeners) listener.apply(this, args);
        return listeners.length > 0;
    }
}
