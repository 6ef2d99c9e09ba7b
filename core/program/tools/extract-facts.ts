// Build step: reads icons, animations, tunes, the font, enums and the list of names out of
// MakeCode's own package, so that the board has them exactly and the repository holds no copy.
// Usage: node extract-facts.cjs PXT_MICROBIT_FOLDER OUT.json

declare const process: { argv: string[] };
declare function require(name: "fs"): {
    readFileSync(path: string, encoding: "utf8"): string;
    writeFileSync(path: string, text: string): void;
};

interface Target {
    bundledpkgs: { core: Record<string, string> };
    apiInfo: Record<string, { apis: { byQName: Record<string, unknown> } }>;
}

const fs = require("fs");
const [folder, out] = process.argv.slice(2);
const target: Target = JSON.parse(fs.readFileSync(`${folder}/built/target.json`, "utf8"));
const library: string = Object.entries(target.bundledpkgs.core)
    .filter(([name]) => name.endsWith(".ts"))
    .map(([, text]) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""))
    .join("\n");

function capture(text: string, pattern: RegExp): string {
    const match = pattern.exec(text);
    if (!match) throw new Error(`${pattern} is not in ${folder}`);
    return match[1];
}

function bytes(hex: string): number[] {
    return (hex.match(/\w\w/g) ?? []).map(pair => parseInt(pair, 16));
}

function enumeration(name: string): Record<string, number> {
    const members: Record<string, number> = {};
    let next = 0;
    for (const member of capture(library, new RegExp(`enum ${name}\\s*{([^}]*)}`)).split(",")) {
        const [key, value] = member.split("=").map(part => part.trim());
        if (value) next = Number(value);
        if (key) members[key] = next++;
    }
    return members;
}

/** For each value of an enum, the template literal that the library's `switch` returns. */
function literals(name: string): string[] {
    const found: string[] = [];
    for (const [key, value] of Object.entries(enumeration(name))) {
        found[value] = capture(library, new RegExp(`case ${name}\\.${key}:[^\`]*\`([^\`]*)\``))
            .replace(/[ \t]/g, "");
    }
    return found;
}

/** The animation that a function of `game` shows. */
function animation(name: string): string {
    return capture(target.bundledpkgs.core["game.ts"], new RegExp(`function ${name}\\([^]*?showAnimation\\(\`([^\`]*)\``))
        .replace(/[ \t]/g, "");
}

const names: Record<string, string[]> = {};
for (const part of ["core", "radio", "microphone"]) {
    for (const name of Object.keys(target.apiInfo[`libs/${part}`].apis.byQName)) {
        const [owner, member, deeper] = name.split(".");
        if (owner === "DAL" || /[@_]/.test(owner) || deeper) continue;
        if (!Object.hasOwn(names, owner)) names[owner] = [];
        if (member) names[owner].push(member);
    }
}

const enums = ["ArrowNames", "BeatFraction", "Button", "Direction", "DisplayMode", "Gesture", "IconNames",
    "LedSpriteProperty", "Melodies", "MelodyOptions", "Note", "TouchButtonEvent", "TouchPin"];
const pitches = bytes(capture(library, /const freqs = hex`([^`]*)`/));
const simulator = fs.readFileSync(`${folder}/built/sim.js`, "utf8");

fs.writeFileSync(out, JSON.stringify({
    names,
    enums: Object.fromEntries(enums.map(name => [name, enumeration(name)])),
    icons: literals("IconNames"),
    arrows: literals("ArrowNames"),
    animations: Object.fromEntries(["addScore", "gameOver", "removeLife", "startCountdown"].map(name => [name, animation(name)])),
    melodies: literals("Melodies").map(bytes),
    pitches: pitches.flatMap((low, i) => (i % 2 ? [] : [low + 256 * pitches[i + 1]])),
    font: capture(simulator, /FONT_DATA = \[([^\]]*)\]/).split(",").map(row => Number(row) & 31),
}));
