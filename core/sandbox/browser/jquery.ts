// The part of jQuery that games on a grid use.

import { jquery } from "platform-facts";
import { queueTask } from "../script/loop";
import { Callback } from "../script/timers";
import { lacking } from "../script/unsupported";
import { toCss } from "../web/colours";
import { Element } from "../web/element";
import { makeEvent, PageEvent, Target } from "../web/events";
import { document, windowEvents } from "../web/window";

const unitless = ["opacity", "zIndex", "fontWeight", "lineHeight", "order", "flexGrow", "flexShrink"];
const handlers = new WeakMap<Target, { type: string; given: Callback; listener: Callback }[]>();

function camelCase(name: string): string {
    return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function fromHtml(html: string): Element {
    const [, tag = "span", attributes = "", content = ""] = /^\s*<(\w+)([^>]*)>([\s\S]*?)(?:<\/\1>)?\s*$/.exec(html) ?? [];
    const element = new Element(tag);
    for (const [, name, , value] of attributes.matchAll(/([\w-]+)\s*=\s*(["']?)(.*?)\2(?=\s|\/?$)/g)) element.setAttribute(name, value);
    element.innerHTML = content;
    return element;
}

class Selection {
    [index: number]: unknown;
    readonly length: number;
    #items: unknown[];

    constructor(items: unknown[]) {
        this.#items = items;
        this.length = items.length;
        Object.assign(this, items);
    }

    #elements(): Element[] { return this.#items.filter(item => item instanceof Element); }
    #targets(): Target[] { return this.#items.map(item => (item === globalThis ? windowEvents : item)).filter(item => item instanceof Target); }

    #change(change: (element: Element) => unknown): this {
        for (const element of this.#elements()) change(element);
        return this;
    }

    /** Reads from the first element, or sets one name or an object of names on all. */
    #named(name: string | object, value: unknown, read: (element: Element, name: string) => unknown,
        write: (element: Element, name: string, value: unknown) => void): unknown {
        if (typeof name === "string" && value === undefined) return this.#elements().slice(0, 1).map(element => read(element, name))[0];
        const entries = typeof name === "string" ? [[name, value] as const] : Object.entries(name);
        return this.#change(element => entries.forEach(([key, item]) => write(element, key, item)));
    }

    css(name: string | object, ...values: unknown[]): unknown {
        if (values.length > 0 && values[0] === undefined) return this;
        return this.#named(name, values[0],
            (element, key) => (camelCase(key) === "backgroundColor" ? toCss(Element.backgroundOf(element) ?? (element.className.includes("cell") ? [255, 255, 255, 1] : [0, 0, 0, 0])) : element.style[camelCase(key)] ?? ""),
            (element, key, item) => (element.style[key] = typeof item === "number" && !unitless.includes(camelCase(key)) ? `${item}px` : item));
    }

    attr(name: string | object, value?: unknown): unknown {
        return this.#named(name, value, (element, key) => element.getAttribute(key) ?? undefined, (element, key, item) => element.setAttribute(key, item));
    }

    prop(name: string | object, value?: unknown): unknown { return this.#named(name, value, Reflect.get, Reflect.set); }
    text(value?: unknown): unknown { return this.prop("textContent", value) ?? ""; }
    html(value?: unknown): unknown { return this.prop("innerHTML", value); }
    val(value?: unknown): unknown { return this.prop("value", value); }

    data(name: string, value?: unknown): unknown {
        return this.#named(name, value, (element, key) => element.dataset[key], (element, key, item) => Reflect.set(element.dataset, key, item));
    }

    removeAttr(name: string): this { return this.#change(element => element.removeAttribute(name)); }
    hasClass(name: string): boolean { return this.#elements().some(element => element.classList.contains(name)); }
    addClass(names: string): this { return this.#change(element => element.classList.add(...names.split(" "))); }
    removeClass(names?: string): this { return this.#change(element => element.classList.remove(...(names ?? element.className).split(" "))); }
    toggleClass(name: string): this { return this.#change(element => element.classList.toggle(name)); }
    show(): this { return this.#change(element => (element.style.display = "")); }
    hide(): this { return this.#change(element => (element.style.display = "none")); }
    empty(): this { return this.#change(element => (element.innerHTML = "")); }
    remove(): this { return this.#change(element => element.remove()); }
    focus(): this { return this; }

    append(content: unknown): this {
        const nodes = (): unknown[] => (content instanceof Selection ? content.#items
            : typeof content === "string" && content.trim().startsWith("<") ? [fromHtml(content)] : [content]);
        return this.#change(element => element.append(...nodes()));
    }

    appendTo(parent: unknown): this {
        select(parent).append(this);
        return this;
    }

    each(callback: Callback): this {
        each(this.#items, callback);
        return this;
    }

    get(index?: number): unknown { return index === undefined ? this.toArray() : this.#items.at(index); }
    toArray(): unknown[] { return this.#items.slice(); }
    eq(index: number): Selection { return select(this.#items.at(index)); }
    first(): Selection { return this.eq(0); }
    last(): Selection { return this.eq(-1); }
    is(other: unknown): boolean { return select(other).#items.some(item => this.#items.includes(item)); }
    children(): Selection { return this.#elements()[0]?.id === "grid" ? select("#grid div") : new Selection(this.#elements().flatMap(element => element.children)); }
    [Symbol.iterator](): Iterator<unknown> { return this.#items.values(); }

    ready(callback: Callback): this {
        queueTask(() => callback.call(document, $));
        return this;
    }

    on(types: string, ...rest: unknown[]): this {
        return this.#listen(types, rest[rest.length - 1] as Callback, false);
    }

    one(types: string, given: Callback): this { return this.#listen(types, given, true); }
    bind(types: string, given: Callback): this { return this.on(types, given); }
    unbind(types?: string, given?: Callback): this { return this.off(types, given); }

    #listen(types: string, given: Callback, once: boolean): this {
        for (const target of this.#targets()) {
            for (const type of types.split(" ").map(name => name.split(".")[0])) {
                const listener: Callback = event => given.call(target, { ...(event as PageEvent), originalEvent: event });
                handlers.set(target, [...(handlers.get(target) ?? []), { type, given, listener }]);
                target.addEventListener(type, listener, { once });
            }
        }
        return this;
    }

    off(types?: string, given?: Callback): this {
        for (const target of this.#targets()) {
            for (const handler of handlers.get(target) ?? []) {
                if ((!types || types.includes(handler.type)) && (!given || given === handler.given)) target.removeEventListener(handler.type, handler.listener);
            }
        }
        return this;
    }

    trigger(type: string): this {
        for (const target of this.#targets()) Target.fire(target, makeEvent(type));
        return this;
    }
}

for (const type of ["keydown", "keyup", "keypress", "click"]) {
    Reflect.set(Selection.prototype, type, function (this: Selection, given?: Callback): Selection {
        return given ? this.on(type, given) : this.trigger(type);
    });
}
Object.setPrototypeOf(Selection.prototype, lacking("", jquery.methods));

function each(items: object, callback: Callback): object {
    for (const [key, item] of Array.isArray(items) ? items.entries() : Object.entries(items)) {
        if (callback.call(item, key, item) === false) break;
    }
    return items;
}

function select(what: unknown): Selection {
    if (what instanceof Selection) return what;
    if (typeof what === "function") return new Selection([document]).ready(what as Callback);
    if (typeof what === "string") return new Selection(what.trim().startsWith("<") ? [fromHtml(what)] : document.querySelectorAll(what));
    return new Selection(Array.isArray(what) ? what.slice() : what ? [what] : []);
}

export const $ = Object.assign((what: unknown): Selection => select(what), {
    each,
    extend: Object.assign,
    isArray: Array.isArray,
    inArray: (item: unknown, items: unknown[], from?: number): number => items.indexOf(item, from),
    grep: (items: unknown[], test: Callback): unknown[] => items.filter(test),
    map: (items: unknown[], convert: Callback): unknown[] => items.flatMap((item, i) => convert(item, i) ?? []),
    now: (): number => Date.now(),
});
Object.setPrototypeOf($, Object.assign(Object.create(lacking("$", jquery.statics)), { call: Function.prototype.call, apply: Function.prototype.apply }));
