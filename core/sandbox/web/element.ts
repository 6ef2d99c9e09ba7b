// The page's elements: their text, classes and style. There is no layout.

import { web } from "platform-facts";
import { lacking } from "../script/unsupported";
import { Colour, parseColour, toCss } from "./colours";
import { makeEvent, Target } from "./events";

export interface Watcher {
    /** An element's text, or whether it can be seen, has changed. */
    textChanged(element: Element): void;
    backgroundChanged(element: Element, colour: Colour | undefined): void;
}

let watcher: Watcher;

export function watchElements(next: Watcher): void {
    watcher = next;
}

Object.setPrototypeOf(Target.prototype, lacking("", [...web.HTMLCanvasElement, ...web.Document]));

export class Element extends Target {
    readonly tagName: string;
    id: string;
    className = "";
    value = "";
    tabIndex = 0;
    disabled = false;
    parentNode: Element | null = null;
    children: Element[] = [];
    readonly dataset: Record<string, string> = {};
    #html = "";
    #hidden = false;
    #background: Colour | undefined;
    #style: Record<string, unknown> | undefined;
    #attributes = new Map<string, string>();

    constructor(tag: string, id = "") {
        super();
        this.tagName = tag.toUpperCase();
        this.id = id;
    }

    static backgroundOf(element: Element): Colour | undefined {
        return element.#background;
    }

    /** Its own text, if a person can see it. */
    static shownText(element: Element): string {
        for (let node: Element | null = element; node; node = node.parentNode) {
            if (node.#hidden || node.#style?.display === "none" || node.#style?.visibility === "hidden") return "";
            if (node.tagName === "BODY") return element.textContent.trim();
        }
        return "";
    }

    #changed(): void {
        watcher.textChanged(this);
        for (const child of this.children) child.#changed();
    }

    get innerHTML(): string { return this.#html; }
    set innerHTML(html: unknown) {
        this.#html = String(html ?? "");
        for (const child of this.children) child.remove();
        this.#changed();
    }

    get textContent(): string {
        return this.#html.replace(/<br\s*\/?>/gi, " ").replace(/<[^>]*>/g, "").replace(/&nbsp;/g, " ")
            .replace(/&lt;/g, "<").replace(/&gt;/g, ">").replace(/&amp;/g, "&");
    }
    set textContent(text: unknown) { this.innerHTML = String(text ?? "").replace(/&/g, "&amp;").replace(/</g, "&lt;"); }

    get innerText(): string { return this.textContent; }
    set innerText(text: unknown) { this.textContent = text; }

    get hidden(): boolean { return this.#hidden; }
    set hidden(hidden: unknown) {
        this.#hidden = Boolean(hidden);
        this.#changed();
    }

    get parentElement(): Element | null { return this.parentNode; }

    get style(): Record<string, unknown> {
        const set = (style: Record<string, unknown>, name: string | symbol, value: unknown): boolean => {
            const property = String(name).replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
            if (property !== "backgroundColor" && property !== "background") {
                style[property] = String(value);
                if (property === "display" || property === "visibility") this.#changed();
                return true;
            }
            const colour = parseColour(value);
            if (!colour && !["", "none", "initial", "unset", "inherit", null].includes(value as string)) return true;
            style.background = style.backgroundColor = !colour ? "" : /^[a-z]+$/i.test(String(value)) ? String(value).toLowerCase() : toCss(colour);
            watcher.backgroundChanged(this, (this.#background = colour));
            return true;
        };
        return (this.#style ??= new Proxy<Record<string, unknown>>({
            backgroundColor: "",
            setProperty: (name: string, value: unknown): void => void (this.style[name] = value),
            removeProperty: (name: string): void => void (this.style[name] = ""),
        }, { set }));
    }

    get classList(): Record<"add" | "remove" | "contains" | "toggle", (...names: string[]) => unknown> {
        const names = (): string[] => this.className.split(" ").filter(name => name);
        const list = {
            contains: (name: string): boolean => names().includes(name),
            add: (...added: string[]): void => void (this.className = [...new Set([...names(), ...added])].join(" ")),
            remove: (...gone: string[]): void => void (this.className = names().filter(name => !gone.includes(name)).join(" ")),
            toggle: (name: string, on: unknown = !names().includes(name)): unknown => ((on ? list.add : list.remove)(name), on),
        };
        return list;
    }

    getAttribute(name: string): string | null {
        return name === "id" ? this.id : name === "class" ? this.className : (this.#attributes.get(name) ?? null);
    }

    setAttribute(name: string, value: unknown): void {
        if (name === "class") this.className = String(value);
        else if (name === "id" || name === "width" || name === "height") Reflect.set(this, name, String(value));
        else this.#attributes.set(name, String(value));
    }

    removeAttribute(name: string): void {
        this.#attributes.delete(name);
        if (name === "style") this.style.backgroundColor = "";
    }

    appendChild(child: Element): Element {
        child.remove();
        child.parentNode = this;
        this.children.push(child);
        child.#changed();
        return child;
    }

    append(...nodes: unknown[]): void {
        for (const node of nodes) {
            if (node instanceof Element) this.appendChild(node);
            else this.appendChild(new Element("span")).textContent = node;
        }
    }

    prepend(...nodes: unknown[]): void { this.append(...nodes); }
    insertBefore(child: Element): Element { return this.appendChild(child); }

    removeChild(child: Element): Element {
        child.remove();
        return child;
    }

    remove(): void {
        if (!this.parentNode) return;
        this.parentNode.children = this.parentNode.children.filter(child => child !== this);
        this.parentNode = null;
        this.#changed();
    }

    focus(): void {}
    blur(): void {}
    click(): void { Target.fire(this, makeEvent("click")); }
}
