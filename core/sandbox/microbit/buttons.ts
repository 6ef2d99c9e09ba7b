// Buttons, pins, the logo and gestures, each worked by a key: most of the `input` namespace.

import { enums } from "microbit-facts";
import { fail, millis, poll } from "../common/clock";
import { listen, listensTo, raise } from "./events";
import { Action } from "./fibers";

const { Button, Gesture, TouchButtonEvent, TouchPin } = enums;
const { LongPressed, Pressed, Released, Touched } = TouchButtonEvent;
const longestClickMs = 1000;

const logo = "l";
const chord = "a+b";
const buttonKeys = { [Button.A]: "a", [Button.B]: "b", [Button.AB]: chord };
const pinKeys = { [TouchPin.P0]: "0", [TouchPin.P1]: "1", [TouchPin.P2]: "2" };
const gestureKeys = {
    [Gesture.Shake]: "s",
    [Gesture.TiltLeft]: "q",
    [Gesture.TiltRight]: "e",
    [Gesture.LogoUp]: "u",
    [Gesture.LogoDown]: "d",
};

const downSince = new Map<string, number>();
/** Buttons whose press has become part of A+B, and so gives no click of its own. */
const chorded = new Set<string>();

export function resetButtons(): void {
    downSince.clear();
    chorded.clear();
}

function event(name: string, kind: number): string {
    return `${name} ${kind}`;
}

function release(name: string): void {
    const since = downSince.get(name);
    if (since === undefined) return;
    downSince.delete(name);
    raise(event(name, Released));
    const quick = millis() - since < longestClickMs;
    if (!chorded.delete(name)) raise(event(name, quick ? Pressed : LongPressed));
    else if (quick && chorded.size > 0) raise(event(chord, Pressed));
}

function bothAreDown(): boolean {
    return downSince.has("a") && downSince.has("b");
}

export function key(name: string, down: boolean): void {
    release(name);
    if (!down) return;
    downSince.set(name, millis());
    raise(event(name, Touched));
    if (bothAreDown() && listensTo(event(chord, Pressed))) chorded.add("a").add("b");
}

function isDown(name: string): boolean {
    poll();
    return name === chord ? bothAreDown() : downSince.has(name);
}

function gestureKey(gesture: number): string {
    return gestureKeys[gesture]
        ?? fail("unsupported", `Gesture.${Object.keys(Gesture).find(name => Gesture[name] === gesture) ?? gesture}`);
}

function onGesture(gesture: number, action: Action): void {
    listen(event(gestureKey(gesture), Touched), action);
}

export const buttons = {
    onButtonPressed: (button: number, action: Action): void => listen(event(buttonKeys[button], Pressed), action),
    buttonIsPressed: (button: number): boolean => isDown(buttonKeys[button]),
    onPinPressed: (pin: number, action: Action): void => listen(event(pinKeys[pin], Pressed), action),
    onPinReleased: (pin: number, action: Action): void => listen(event(pinKeys[pin], Released), action),
    pinIsPressed: (pin: number): boolean => isDown(pinKeys[pin]),
    onLogoEvent: (kind: number, action: Action): void => listen(event(logo, kind), action),
    logoIsPressed: (): boolean => isDown(logo),
    onGesture,
    isGesture: (gesture: number): boolean => isDown(gestureKey(gesture)),
    onShake: (action: Action): void => onGesture(Gesture.Shake, action),
    onLogoUp: (action: Action): void => onGesture(Gesture.LogoUp, action),
    onLogoDown: (action: Action): void => onGesture(Gesture.LogoDown, action),
};
