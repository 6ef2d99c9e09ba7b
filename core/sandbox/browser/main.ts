// The browser board: a page with a grid of divs, `r1c1` to `r50c70`, and jQuery.

import { serve } from "../script/loop";
import { over, toHex, white } from "../web/colours";
import { Document } from "../web/document";
import { Element } from "../web/element";
import { cells, document, webPlatform } from "../web/window";
import { $ } from "./jquery";

const columns = 70;
const rows = 50;

let grid: Element;
/** Each is made when it is first asked for. */
let divs: Map<number, Element>;
let indexes: Map<Element, number>;

function idAt(index: number): string {
    return `r${Math.floor(index / columns) + 1}c${(index % columns) + 1}`;
}

function divAt(index: number): Element {
    let div = divs.get(index);
    if (!div) {
        div = Object.assign(new Element("div", idAt(index)), { className: "cell", parentNode: grid });
        divs.set(index, div);
        indexes.set(div, index);
    }
    return div;
}

function byId(id: string): Element | null {
    const [, row, column] = (/^r([1-9]\d?)c([1-9]\d?)$/.exec(id) ?? []).map(Number);
    return row <= rows && column <= columns ? divAt((row - 1) * columns + column - 1) : (Document.inTree(document, id) ?? null);
}

// An element's id is also a global variable, until the program gives that name another value.
for (let index = 0; index < columns * rows; index++) {
    const id = idAt(index);
    Object.defineProperty(globalThis, id, {
        get: () => divAt(index),
        set: value => Object.defineProperty(globalThis, id, { value, writable: true, enumerable: true }),
        configurable: true,
    });
}

serve(webPlatform({
    columns,
    rows,
    open() {
        divs = new Map();
        indexes = new Map();
        grid = document.body.appendChild(new Element("div", "grid"));
        return { $, jQuery: $, grid, score: document.body.appendChild(new Element("p", "score")) };
    },
    byId,
    candidates: (tag, classes) =>
        tag && tag !== "DIV" ? []
            : classes.some(name => name !== "cell") ? [...divs].sort(([a], [b]) => a - b).map(([, div]) => div)
                : Array.from({ length: columns * rows }, (_, index) => divAt(index)),
    create: tag => new Element(tag),
    backgroundChanged(element, colour) {
        const index = indexes.get(element);
        if (index !== undefined) cells.set(index, colour && toHex(over(colour, white)));
    },
    settle() {},
    drawing: () => ({}),
}));
