// Selectors, and the rules of a pasted page's `<style>`.

import { Page } from "../script/loop";

export type Declarations = Record<string, string>;

/** A tag in capitals, an id and classes; any of them may be empty. */
export interface Selector {
    tag: string;
    id: string;
    classes: string[];
}

interface Styled {
    tagName: string;
    id: string;
    className: string;
}

/** The weakest first. */
let rules: { selector: Selector; declarations: Declarations }[] = [];

/** Of `#grid div`, only the last part is heeded. Nothing for pseudo-classes and attributes. */
export function parseSelector(text: string): Selector | undefined {
    const match = /^(\w*|\*)(?:#([\w-]+))?((?:\.[\w-]+)*)$/.exec(text.trim().split(/[\s>]+/).pop()!);
    return match ? { tag: match[1].replace("*", "").toUpperCase(), id: match[2] ?? "", classes: match[3].split(".").slice(1) } : undefined;
}

export function matches(element: Styled, { tag, id, classes }: Selector): boolean {
    return (!tag || element.tagName === tag) && (!id || element.id === id)
        && classes.every(name => element.className === name || element.className.split(" ").includes(name));
}

/** `background` counts as its colour. */
export function propertyName(name: string): string {
    if (name === "background-color" || name === "background") return "backgroundColor";
    return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function parseDeclarations(text: string): Declarations {
    return Object.fromEntries(text.split(";").flatMap(declaration => {
        const colon = declaration.indexOf(":");
        return colon < 0 ? [] : [[propertyName(declaration.slice(0, colon).trim()), declaration.slice(colon + 1).replace("!important", "").trim()]];
    }));
}

export function loadStylesheet(page: Page): void {
    const weight = ({ tag, id, classes }: Selector): number => (id ? 10_000 : 0) + classes.length * 10 + (tag ? 1 : 0);
    rules = (page.rules ?? []).flatMap(([selectors, text]) => selectors.split(",").flatMap(part => {
        const selector = parseSelector(part);
        return selector ? [{ selector, declarations: parseDeclarations(text) }] : [];
    })).sort((a, b) => weight(a.selector) - weight(b.selector));
}

export function hasRules(): boolean {
    return rules.length > 0;
}

export function ruledValue(element: Styled, property: string): string {
    return rules.findLast(rule => property in rule.declarations && matches(element, rule.selector))?.declarations[property] ?? "";
}
