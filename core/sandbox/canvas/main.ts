// The canvas board. A pasted program comes without its HTML, so the page is taken to have every
// id that is asked for, and the first element that is drawn on is the canvas.

import { fail } from "../common/clock";
import { Page, serve } from "../script/loop";
import { Document } from "../web/document";
import { Element } from "../web/element";
import { document, webPlatform } from "../web/window";
import { Context } from "./context";
import { grid, Surface } from "./surface";

const usualSize = 300;

let page: Page;
let shown: Surface | undefined;
const surfaces = new WeakMap<Element, Surface>();

class Canvas extends Element {
    #surface = new Surface(page.width ?? usualSize, page.height ?? usualSize);
    #context = new Context(this, this.#surface);

    constructor(tag: string, id = "") {
        super(tag, id);
        surfaces.set(this, this.#surface);
    }

    get width(): number { return this.#surface.width; }
    set width(width: number) {
        this.#surface.width = Math.max(1, width | 0);
        this.#context.reset();
    }

    get height(): number { return this.#surface.height; }
    set height(height: number) {
        this.#surface.height = Math.max(1, height | 0);
        this.#context.reset();
    }

    get clientWidth(): number { return this.width; }
    get clientHeight(): number { return this.height; }

    getContext(kind: string): Context | null {
        if (kind !== "2d") return /^webgl|^webgpu|^bitmap/.test(kind) ? fail("unsupported", kind) : null;
        shown ??= this.#surface;
        shown.isShown = true;
        shown.show();
        return this.#context;
    }
}

function add(tag: string, id: string): Element {
    const element = document.body.appendChild(new Canvas(tag, id));
    if (page.texts?.[id]) element.textContent = page.texts[id];
    return element;
}

serve(webPlatform({
    columns: grid,
    rows: grid,
    open(facts) {
        page = facts;
        shown = undefined;
        return { game: add("canvas", "game"), score: add("p", "score") };
    },
    byId: id => Document.inTree(document, id) ?? add("div", id),
    candidates: (tag, [name]) =>
        name && !document.body.children.some(child => child.classList.contains(name))
            ? [Object.assign(add(tag || "div", ""), { className: name })] : [],
    create: tag => new Canvas(tag),
    backgroundChanged: (element, colour) => surfaces.get(element)?.setBackground(colour),
    settle: () => shown?.endPicture(),
    drawing: () => (shown ?? new Surface(usualSize, usualSize)).drawing(),
}));
