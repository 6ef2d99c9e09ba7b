// A program's own pictures and sounds. The parent keeps the files, and tells only what they measure.

import { AssetFacts, mark } from "../common/channel";
import { emit } from "../common/clock";

export interface PictureFile {
    /** As the window knows it. */
    name: string;
    width: number;
    height: number;
    /** The picture at 16 x 16, as RGBA in hexadecimal, if that is known. */
    pixels?: string;
    /** There is no such file, so the window paints a crossed box. */
    isStandIn: boolean;
}

export interface SoundFile {
    name: string;
    ms: number;
}

const standInSide = 32;
const longestName = 200;
/** Of a picture that a program writes out itself, since it travels in each frame. */
const longestWrittenPicture = 20_000;
const mostNotes = 20;

let files: Record<string, AssetFacts> = {};
const noted = new Set<string>();

export function openAssets(given: typeof files): void {
    files = given;
    noted.clear();
}

/** Tells the pupil something of core/program/notes, once in a run. */
export function noteOnce(note: string, subject = "", at = mark[0], suggestion?: string): void {
    if (noted.size >= mostNotes || noted.has(note + subject)) return;
    noted.add(note + subject);
    emit({ note, subject, suggestion, mark: at });
}

export function isOnInternet(address: string): boolean {
    return /^\s*(https?:)?\/\//i.test(address);
}

/** core/media/embedded.cpp works out the same. */
function embeddedName(url: string): string {
    let hash = 0;
    for (let i = 0; i < url.length; i++) hash = (Math.imul(hash, 31) + url.charCodeAt(i)) >>> 0;
    return `data:${hash}`;
}

function decoded(text: string): string {
    try {
        return decodeURIComponent(text);
    } catch {
        return text;
    }
}

/** As on a web server, the page's own folder is the top. */
function nameOf(address: string): string {
    if (address.startsWith("data:")) return embeddedName(address);
    if (isOnInternet(address)) return address.slice(0, longestName);
    const path: string[] = [];
    for (const step of decoded(address.trim().replace(/^file:|[?#].*/g, "")).split(/[\\/]/)) {
        if (step === "..") path.pop();
        else if (step && step !== ".") path.push(step);
    }
    return path.join("/").slice(0, longestName);
}

function factsOf(name: string): AssetFacts {
    return Object.hasOwn(files, name) ? files[name] : {};
}

function noteMissing(kind: "picture" | "sound", address: string, at: number): void {
    const name = address.startsWith("data:") ? "data:" : nameOf(address);
    if (isOnInternet(address)) return noteOnce("file-on-internet", name, at);
    const stemOf = (path: string): string => path.replace(/^.*\/|\.\w*$/g, "").toLowerCase();
    const meant = Object.keys(files).find(other => stemOf(other) === stemOf(name) && (kind === "sound") === (files[other].ms !== undefined));
    noteOnce(meant ? "file-misnamed" : `${kind}-missing`, name, at, meant);
}

/** An SVG picture in a `data:` URL, which the window reads from its name. */
function writtenPicture(url: string): PictureFile | undefined {
    if (!url.startsWith("data:image/svg+xml") || url.length > longestWrittenPicture) return undefined;
    const tag = /<svg[^>]*/.exec(decoded(url))?.[0] ?? "";
    const side = (name: string): number => Number(new RegExp(`\\s${name}=["']([\\d.]+)(px)?["']`).exec(tag)?.[1]) || 150;
    return { name: url, width: side("width"), height: side("height"), isStandIn: false };
}

/** A file that is not there is named in a warning, at the mark `at`. */
export function findPicture(address: string, at = mark[0]): PictureFile {
    const name = nameOf(address);
    const { width, height, pixels } = factsOf(name);
    const file = width && height ? { name, width, height, pixels, isStandIn: false } : writtenPicture(address);
    if (!file) noteMissing("picture", address, at);
    return file ?? { name, width: standInSide, height: standInSide, isStandIn: true };
}

/** The first of these that is there. If none is, the first is named in a warning. */
export function findSound(addresses: string[], at = mark[0]): SoundFile | undefined {
    const name = addresses.map(nameOf).find(other => factsOf(other).ms);
    if (name === undefined && addresses.length > 0) noteMissing("sound", addresses[0], at);
    return name === undefined ? undefined : { name, ms: files[name].ms! };
}
