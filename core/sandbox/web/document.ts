// `document`: finding elements, and the text that the page shows.

import { emit, fail } from "../common/clock";
import { Element } from "./element";
import { Target } from "./events";

export interface PageKind {
    /** The element that the page is given with, or that it is taken to have. */
    byId(id: string): Element | null;
    /** Those of the given elements that a selector might match, less what is in the tree. */
    candidates(tag: string, classes: string[]): Element[];
    create(tag: string): Element;
}

const mostNotes = 4;

function descendants(element: Element): Element[] {
    return element.children.flatMap(child => [child, ...descendants(child)]);
}

export class Document extends Target {
    readonly body = new Element("body");
    readonly head = new Element("head");
    readonly documentElement = new Element("html");
    readyState = "loading";
    title = "Snake";
    readonly hidden = false;
    #kind: PageKind;
    #texts = new Map<Element, string>();

    constructor(kind: PageKind) {
        super();
        this.#kind = kind;
    }

    static noteText(page: Document, element: Element): void {
        const text = Element.shownText(element);
        if (text && text !== page.#texts.get(element)) emit({ text, onScreen: true }, text.length);
        if (text) page.#texts.set(element, text);
        else page.#texts.delete(element);
    }

    static notes(page: Document): string[] {
        return [...page.#texts.values()].slice(-mostNotes).map(text => text.slice(0, 200));
    }

    static inTree(page: Document, id: string): Element | undefined {
        return descendants(page.body).find(element => element.id === id);
    }

    createElement(tag: string): Element { return this.#kind.create(String(tag).toLowerCase()); }
    getElementById(id: unknown): Element | null { return this.#kind.byId(String(id)); }
    getElementsByTagName(tag: string): Element[] { return this.querySelectorAll(tag); }
    getElementsByClassName(name: string): Element[] { return this.querySelectorAll(`.${name}`); }
    querySelector(selector: string): Element | null { return this.querySelectorAll(selector)[0] ?? null; }

    createTextNode(text: string): Element {
        const node = new Element("span");
        node.textContent = text;
        return node;
    }

    /** Takes tags, ids and classes. Of `#grid div`, only the last part is heeded. */
    querySelectorAll(selectors: string): Element[] {
        return [...new Set(String(selectors).split(",").flatMap(selector => {
            const match = /^(\w*|\*)(?:#([\w-]+))?((?:\.[\w-]+)*)$/.exec(selector.trim().split(/[\s>]+/).pop()!);
            if (!match) fail("unsupported", selector);
            const [tag, id, classes] = [match[1].replace("*", "").toUpperCase(), match[2], match[3].split(".").slice(1)];
            if (id) return this.getElementById(id) ?? [];
            if (!match[0]) return [];
            const found = [this.body, ...descendants(this.body), ...this.#kind.candidates(tag, classes)];
            return found.filter(element => (!tag || element.tagName === tag) && classes.every(name => element.classList.contains(name))
                && (!/#grid[\s>]/.test(selector) || element.parentNode?.id === "grid"));
        }))];
    }
}
