// Hands each key, and each setting such as `light=200`, to the part of the board that it works.

import { enums } from "microbit-facts";
import { pressButton } from "./buttons";
import { moveByKey, offerGesture, offerTilt, resetMotion, setTilt } from "./motion";
import { resetPanel } from "./panel";
import { applyToPin, offerPin, unplugPins } from "./pins";
import { receive } from "./radio";
import { isSense, offerSense, resetSurroundings, setSense } from "./surroundings";

export function key(name: string, down: boolean): void {
    const [, setting, value] = /^(\w+)=(.*)$/s.exec(name) ?? [];
    if (setting === undefined) {
        pressButton(name, down);
        moveByKey(name, down);
    } else if (down) {
        if (setting === "tilt") setTilt(value);
        else if (setting === "radio") receive(value);
        else if (isSense(setting)) setSense(setting, Number(value) | 0);
        else applyToPin(setting, Number(value) | 0);
    }
}

/** A call would bring its control only when it runs, and a pupil must set the light before that. */
const offers: [call: RegExp, offer: (...parts: string[]) => void][] = [
    [/\binput\.(?:rotation|acceleration\(Dimension\.[XYZ])/g, offerTilt],
    [/\binput\.acceleration\(Dimension\.Strength/g, () => offerGesture(enums.Gesture.Shake)],
    [/\binput\.isGesture\(Gesture\.(\w+)/g, name => offerGesture(enums.Gesture[name])],
    [/\binput\.lightLevel\b/g, () => offerSense("light")],
    [/\binput\.temperature\b/g, () => offerSense("temperature")],
    [/\binput\.compassHeading\b/g, () => offerSense("compass")],
    [/\binput\.magneticForce\b/g, () => offerSense("magnet")],
    [/\binput\.soundLevel\b/g, () => offerSense("sound")],
    [/\bpins\.(analog|digital)ReadPin\(\w+\.(P\d+)/g, (kind, name) => offerPin(enums.DigitalPin[name], kind === "analog")],
];

/** A check runs one program many times. */
let found = { program: "", offers: [] as (() => void)[] };

function findOffers(program: string): (() => void)[] {
    return offers.flatMap(([call, offer]) => [...program.matchAll(call)].map(([, ...parts]) => () => offer(...parts)));
}

/** For a new run. */
export function resetSenses(program: string, watched: boolean): void {
    resetPanel(watched);
    resetMotion();
    resetSurroundings();
    unplugPins();
    if (program !== found.program) found = { program, offers: findOffers(program) };
    for (const offer of found.offers) offer();
}
