// Holds every language's interface strings, lessons and glossary to the rules in
// docs/translating.md. One language alone: node --test-name-pattern='^de ' THIS_FILE

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const languages = {
    en: { dictionary: "en_GB", plurals: 2 },
    nb: { dictionary: "nb_NO", plurals: 2 },
    pl: { dictionary: "pl_PL", plurals: 3 },
    sv: { dictionary: "sv_SE", plurals: 2 },
    de: { dictionary: "de_DE", plurals: 2 },
    lv: { dictionary: "lv_LV", plurals: 3 },
};
const longestWordList = 120;

const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts), "utf8");
const entities = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const unescape = text => text.replace(/&#x(\w+);/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)))
    .replace(/&(\w+);/g, (_, name) => entities[name]);
const elements = (xml, tag) => [...xml.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, "gs"))].map(match => match[1]);

function messages(language, folder = "translations") {
    return elements(read(folder, `snake-school_${language}.ts`), "context").flatMap(context =>
        elements(context, "message").map(xml => ({
            context: elements(context, "name")[0],
            source: unescape(elements(xml, "source")[0]),
            finished: !/<translation type=/.test(xml),
            plural: xml.includes("<numerusform"),
            forms: elements(xml, xml.includes("<numerusform") ? "numerusform" : "translation").map(unescape),
        })));
}

function lessonFiles(language, folder = path.join(root, "lessons")) {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry =>
        entry.isDirectory() ? lessonFiles(language, path.join(folder, entry.name))
            : entry.name === `${language}.md` ? [path.join(folder, entry.name)] : []);
}

/** Everything that a user can read in a language, less code, placeholders and file names. */
function prose(language) {
    const strings = messages(language).flatMap(message => message.forms);
    if (language === "en") strings.push(...messages("de").map(message => message.source.replace(/\(s\)/g, "")));
    return [...strings.map(text => text.replace(/&(?=\p{L})/gu, "")), ...lessonFiles(language).map(file => read(file))]
        .join("\n").replace(/`[^`]*`|\{(#|button:)[^}]*\}|\]\([^)]*\)|%L?[n\d]|[\w.]+\.(json|md|org|ts)\b/g, " ");
}

const wordList = name => read("translations/words", `${name}.txt`).split("\n").filter(Boolean);
const placeholders = text => [...new Set(text.match(/%L?\d/g))].sort();
const glossaryRows = language => read("translations/glossary", `${language}.md`).split("\n").filter(line => line.startsWith("|")).slice(2);

test("the catalogues hold exactly the strings of the source", () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "snake-school-"));
    fs.cpSync(path.join(root, "translations"), folder, { recursive: true });
    execFileSync(path.join(root, "scripts/update-translations"), [folder]);
    const keys = list => list.map(message => `${message.context}: ${message.source}`).sort();
    for (const language of Object.keys(languages)) {
        assert.deepEqual(keys(messages(language)), keys(messages(language, folder)), "run scripts/update-translations");
    }
    fs.rmSync(folder, { recursive: true });
});

for (const [language, { dictionary, plurals }] of Object.entries(languages)) {
    test(`${language} has every string, with its placeholders and plural forms`, () => {
        const faulty = messages(language).filter(({ source, finished, plural, forms }) =>
            !finished || forms.length !== (plural ? plurals : 1)
            || forms.some(form => !form || `${placeholders(form)}` !== `${placeholders(source)}` || plural !== form.includes("%n")));
        assert.deepEqual(faulty.map(message => message.source), []);
    });

    test(`${language} has every lesson file and glossary term`, () => {
        assert.deepEqual(lessonFiles(language).map(path.dirname), lessonFiles("en").map(path.dirname));
        const terms = name => glossaryRows(name).map(row => row.split("|")[1].trim()).sort();
        assert.deepEqual(terms(language), terms("en"));
    });

    test(`${language} has only known words`, () => {
        assert.ok(wordList(language).length <= longestWordList);
        const known = new Set([...wordList("all"), ...wordList(language)].map(word => word.toLowerCase()));
        const words = new Set(prose(language).match(/\p{L}+(?:['’]\p{L}+)?/gu));
        const input = [...words].filter(word => word.length > 1 && !known.has(word.toLowerCase())).join("\n");
        const unknown = execFileSync("hunspell", ["-l", "-i", "utf-8", "-d", dictionary],
            { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" }, stdio: ["pipe", "pipe", "ignore"] });
        assert.deepEqual(unknown.split("\n").filter(Boolean), []);
    });
}
