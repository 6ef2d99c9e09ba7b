// Build step: lists what real browsers, Node.js and jQuery offer, so that the boards can tell a
// call that they lack from a misspelt one.
// Usage: node extract-platform-facts.cjs TYPESCRIPT_FOLDER JQUERY_FOLDER COLOR_NAME_FOLDER OUT.json

export {};

declare const process: { argv: string[] };
declare const console: object;
declare function setTimeout(callback: () => void): object;
declare function require(name: "fs"): {
    readFileSync(path: string, encoding: "utf8"): string;
    writeFileSync(path: string, text: string): void;
};
declare function require(name: string): Record<string, { prototype: object }>;

const fs = require("fs");
const [typescript, jqueryFolder, colourFolder, out] = process.argv.slice(2);
const dom = fs.readFileSync(`${typescript}/lib/lib.dom.d.ts`, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");

function captures(text: string, pattern: RegExp): string[] {
    return [...new Set([...text.matchAll(pattern)].map(match => match[1]))];
}

function interfaceMembers(name: string): string[] {
    const match = new RegExp(`^interface ${name}(?: extends ([^{]*))? {([\\s\\S]*?)^}`, "m").exec(dom);
    if (!match) throw new Error(`The interface ${name} is not in ${typescript}`);
    const parents = match[1]?.split(",").map(parent => parent.trim()) ?? [];
    return [...new Set([...captures(match[2], /^ {4}(?:readonly |get |set )?(\w+)\??[(:<]/gm), ...parents.flatMap(interfaceMembers)])];
}

function objectMembers(owner: object | null): string[] {
    if (!owner || owner === Object.prototype) return [];
    return [...Object.getOwnPropertyNames(owner), ...objectMembers(Object.getPrototypeOf(owner))].filter(name => !name.startsWith("_"));
}

/** jQuery loads only into a page, so it gets one that agrees to everything. */
function jQueryMembers(): object {
    const anything: unknown = new Proxy(function (): void {}, {
        get: (_, name) => (name === Symbol.toPrimitive ? () => "" : name === "length" ? 0 : name === "nodeType" ? 9 : anything),
        set: () => true,
        apply: () => anything,
    });
    const jQuery = (require(jqueryFolder) as unknown as (page: unknown) => { fn: object })(anything);
    return { statics: Object.keys(jQuery), methods: Object.keys(jQuery.fn) };
}

const interfaces = ["AudioContext", "CanvasRenderingContext2D", "Console", "Document", "HTMLCanvasElement", "Location", "Navigator", "OscillatorNode"];
const terminal = require("tty");

fs.writeFileSync(out, JSON.stringify({
    web: {
        "": [...captures(dom, /^declare (?:var|function|namespace) (\w+)/gm), "eval"],
        ...Object.fromEntries(interfaces.map(name => [name, interfaceMembers(name)])),
    },
    node: {
        "": [...objectMembers(globalThis), "__dirname", "__filename"],
        console: objectMembers(console),
        process: objectMembers(process),
        buffer: objectMembers(require("buffer").Buffer.prototype),
        timeout: objectMembers(Object.getPrototypeOf(setTimeout(() => {}))),
        stream: [...objectMembers(terminal.ReadStream.prototype), ...objectMembers(terminal.WriteStream.prototype)],
        ...Object.fromEntries(["os", "readline", "timers/promises", "util"].map(name => [name, objectMembers(require(name))])),
    },
    jquery: jQueryMembers(),
    colours: require(colourFolder),
}));
