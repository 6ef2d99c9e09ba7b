// The part of jQuery that games on a grid use.

import { jquery } from "platform-facts";
import { charge, fail } from "../common/clock";
import { listOf, realm, share } from "../common/realm";
import { queueTask } from "../script/loop";
import { Callback, dateNow } from "../script/timers";
import { guarded } from "../script/unsupported";
import { Element } from "../web/element";
import { makeEvent, PageEvent, Target } from "../web/events";
import { propertyName } from "../web/stylesheet";
import { document, windowEvents } from "../web/window";

const unitless = ["opacity", "zIndex", "fontWeight", "lineHeight", "order", "flexGrow", "flexShrink"];
const handlers = new WeakMap<Target, { type: string; given: Callback; listener: Callback }[]>();

function fromHtml(html: string): Element {
    const [, tag = "span", attributes = "", content = ""] = /^\s*<(\w+)([^>]*)>([\s\S]*?)(?:<\/\1>)?\s*$/.exec(html) ?? [];
    const element = new Element(tag);
    for (const [, name, , value] of attributes.matchAll(/([\w-]+)\s*=\s*(["']?)(.*?)\2(?=\s|\/?$)/g)) element.setAttribute(name, value);
    element.innerHTML = content;
    return element;
}

/** What `$(…)` gives: some elements, and the methods that act on them all. */
class Selection {
    [index: number]: unknown;
    readonly length: number;
    #items: unknown[];

    constructor(items: unknown[]) {
        this.#items = items;
        this.length = items.length;
        for (let i = 0; i < items.length; i++) this[i] = items[i];
        charge(8 + items.length);
    }

    #elements(): Element[] { return this.#items.filter(item => item instanceof Element); }
    #targets(): Target[] { return this.#items.map(item => (item === realm ? windowEvents : item)).filter(item => item instanceof Target); }

    #change(change: (element: Element) => unknown): this {
        for (const element of this.#elements()) change(element);
        return this;
    }

    /** Reads from the first element, or sets one name or an object of names on all. */
    #named(name: string | object, value: unknown, read: (element: Element, name: string) => unknown,
        write: (element: Element, name: string, value: unknown) => void): unknown {
        if (typeof name === "string" && value === undefined) return this.#elements().slice(0, 1).map(element => read(element, name))[0];
        for (const [key, item] of typeof name === "string" ? [[name, value] as const] : Object.entries(name)) {
            if (typeof item === "function") fail("unsupported", "function");
            this.#change(element => write(element, key, item));
        }
        return this;
    }

    css(name: string | object, ...values: unknown[]): unknown {
        if (values.length > 0 && values[0] === undefined) return this;
        return this.#named(name, values[0], (element, key) => Element.computedStyle(element, propertyName(key)), (element, key, item) => {
            const property = propertyName(key);
            Element.setStyle(element, property, typeof item === "number" && !unitless.includes(property) ? `${item}px` : item);
        });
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
    toggleClass(name: string, on?: boolean): this { return this.#change(element => element.classList[(on ?? !element.classList.contains(name)) ? "add" : "remove"](name)); }
    show(...animation: unknown[]): this { return this.#display("show", "block", animation); }
    hide(...animation: unknown[]): this { return this.#display("hide", "none", animation); }
    empty(): this { return this.#change(element => (element.innerHTML = "")); }
    remove(): this { return this.#change(element => element.remove()); }
    focus(): this { return this; }

    #display(call: string, value: string, animation: unknown[]): this {
        if (animation.length > 0) fail("unsupported", `${call}(${String(animation[0])})`);
        return this.#change(element => (element.style.display = value));
    }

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
    toArray(): unknown[] { return listOf(this.#items); }
    eq(index: number): Selection { return select(this.#items.at(index)); }
    first(): Selection { return this.eq(0); }
    last(): Selection { return this.eq(-1); }
    is(other: unknown): boolean { return this.filter(other).length > 0; }
    filter(other: unknown): Selection { return this.#among(other, true); }
    not(other: unknown): Selection { return this.#among(other, false); }
    children(): Selection { return this.#elements()[0]?.id === "grid" ? select("#grid div") : new Selection(this.#elements().flatMap(element => element.children)); }
    [Symbol.iterator](): Iterator<unknown> { return this.#items.values(); }

    #among(other: unknown, wanted: boolean): Selection {
        const others = new Set(typeof other === "function" ? this.#items.filter((item, i) => Reflect.apply(other, item, [i, item])) : select(other).#items);
        return new Selection(this.#items.filter(item => others.has(item) === wanted));
    }

    ready(callback: Callback): this {
        queueTask(() => Reflect.apply(callback, document, [$]));
        return this;
    }

    on(types: string, ...rest: unknown[]): this {
        if (typeof types !== "string") fail("unsupported", "on({…})");
        const delegated = typeof rest[0] === "string" && !types.startsWith("key") ? select(rest[0]) : this;
        delegated.#listen(types, rest[rest.length - 1] as Callback, false);
        return this;
    }

    one(types: string, given: Callback): this { return this.#listen(types, given, true); }
    bind(types: string, given: Callback): this { return this.on(types, given); }
    unbind(types?: string, given?: Callback): this { return this.off(types, given); }

    #listen(types: string, given: Callback, once: boolean): this {
        for (const target of this.#targets()) {
            for (const type of types.split(" ").map(name => name.split(".")[0])) {
                const listener: Callback = event => Reflect.apply(given, target, [{ ...(event as PageEvent), originalEvent: event }]);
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
guarded(Selection.prototype, "", jquery.methods);

function each(items: object, callback: Callback): object {
    for (const [key, item] of Array.isArray(items) ? Array.prototype.entries.call(items) : Object.entries(items)) {
        if (Reflect.apply(callback, item, [key, item]) === false) break;
    }
    return items;
}

function select(what: unknown): Selection {
    if (what instanceof Selection) return what;
    if (typeof what === "function") return new Selection([document]).ready(what as Callback);
    if (typeof what === "string") return new Selection(what.trim().startsWith("<") ? [fromHtml(what)] : document.querySelectorAll(what));
    return new Selection(Array.isArray(what) ? Array.prototype.slice.call(what) : what ? [what] : []);
}

export const $ = Object.assign((what: unknown, details?: unknown): Selection => (details ? fail("unsupported", "$(…, …)") : select(what)), {
    fn: Selection.prototype,
    each,
    extend: (target: unknown, ...sources: object[]): object => (target === true ? fail("unsupported", "$.extend(true, …)") : Object.assign(target as object, ...sources)),
    isArray: Array.isArray,
    inArray: (item: unknown, items: unknown[], from?: number): number => items.indexOf(item, from),
    grep: (items: unknown[], test: Callback): unknown[] => items.filter(test),
    map: (items: unknown[], convert: Callback): unknown[] => items.flatMap((item, i) => convert(item, i) ?? []),
    now: dateNow,
});
guarded($, "$", jquery.statics);
share($);
