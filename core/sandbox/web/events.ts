// Event listeners, and the keyboard's events.

import { Callback } from "../script/timers";

export interface PageEvent {
    type: string;
    [field: string]: unknown;
}

export class Target {
    #listeners: { type: string; callback: Callback; once: boolean }[] = [];

    addEventListener(type: string, callback: Callback, options?: { once?: boolean }): void {
        if (callback && !this.#listeners.some(other => other.type === type && other.callback === callback)) {
            this.#listeners.push({ type, callback, once: Boolean(options?.once) });
        }
    }

    removeEventListener(type: string, callback: Callback): void {
        this.#listeners = this.#listeners.filter(other => other.type !== type || other.callback !== callback);
    }

    /** `owner` has the `on…` properties. */
    static fire(target: Target, event: PageEvent, owner: object = target): void {
        for (const { callback, once } of target.#listeners.filter(other => other.type === event.type)) {
            if (once) target.removeEventListener(event.type, callback);
            callback.call(owner, event);
        }
        const handler: unknown = Reflect.get(owner, `on${event.type}`);
        if (typeof handler === "function") handler.call(owner, event);
    }

    static hearsKeys(target: Target, owner: object = target): boolean {
        return ["keydown", "keyup", "keypress"].some(type =>
            Reflect.get(owner, `on${type}`) || target.#listeners.some(other => other.type === type));
    }
}

const namedKeys: Record<string, [key: string, code: string, keyCode: number]> = {
    left: ["ArrowLeft", "ArrowLeft", 37], up: ["ArrowUp", "ArrowUp", 38], right: ["ArrowRight", "ArrowRight", 39],
    down: ["ArrowDown", "ArrowDown", 40], space: [" ", "Space", 32], enter: ["Enter", "Enter", 13],
};

export function makeEvent(type: string, fields: object = {}): PageEvent {
    return { type, preventDefault(): void {}, stopPropagation(): void {}, stopImmediatePropagation(): void {}, ...fields };
}

export function keyEvents(name: string, down: boolean): PageEvent[] {
    const capital = name.toUpperCase();
    const [key, code, keyCode] = namedKeys[name] ?? [name, (/\d/.test(name) ? "Digit" : "Key") + capital, capital.charCodeAt(0)];
    const event = (type: string, number: number): PageEvent => makeEvent(type,
        { key, code, keyCode: number, which: number, repeat: false, ctrlKey: false, altKey: false, shiftKey: false, metaKey: false });
    if (!down) return [event("keyup", keyCode)];
    return [event("keydown", keyCode), ...(key.startsWith("Arrow") ? [] : [event("keypress", key.length > 1 ? keyCode : key.charCodeAt(0))])];
}
