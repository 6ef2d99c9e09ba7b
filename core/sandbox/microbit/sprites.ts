// `game.LedSprite`. From the first sprite on, the whole screen is drawn from the sprites.

import { enums } from "microbit-facts";
import { runningMillis, timing } from "./control";
import { led, plotPicture, size } from "./display";
import { sleep } from "./fibers";
import { clamp } from "./library";
import { clampLevel, full } from "./picture";

const { Direction, DisplayMode, LedSpriteProperty } = enums;
const edge = size - 1;
const redrawMs = 30;
const longestBlinkMs = 10_000;

const newStage = () => ({ sprites: [] as LedSprite[], started: false, paused: false, flashing: false, over: false });

/** While it is paused, flashing or over, the sprites are not drawn. */
export let stage = newStage();

export function resetSprites(): void {
    stage = newStage();
}

export function drawSprites(): void {
    if (!stage.started || stage.paused || stage.flashing || stage.over) return;
    const picture = Array.from({ length: size }, () => new Array<number>(size).fill(0));
    for (const { _x, _y, _blink, _brightness } of stage.sprites) {
        if (_blink > 0 && Math.floor(runningMillis() / _blink) % 2 === 1) continue;
        picture[_x | 0][_y | 0] = clampLevel(picture[_x | 0][_y | 0] + _brightness);
    }
    led.setDisplayMode(DisplayMode.Greyscale);
    plotPicture(picture, 0);
}

function startDrawing(): void {
    stage.started = true;
    timing.forever(function* () {
        yield* sleep(redrawMs);
        drawSprites();
    });
}

/** One step in a direction, in degrees clockwise from up. */
function heading(degrees: number): [dx: number, dy: number] {
    const radians = (degrees * Math.PI) / 180;
    return [Math.round(Math.sin(radians)), -Math.round(Math.cos(radians))];
}

/** A dot that moves. Its fields are named as MakeCode's private ones, so that they clash with no subclass's. */
export class LedSprite {
    _x = 0;
    _y = 0;
    _dir = 90;
    _brightness = full;
    _blink = 0;
    _enabled = true;

    constructor(x: number, y: number) {
        [this._x, this._y] = [clamp(0, edge, x), clamp(0, edge, y)];
        if (!stage.started) startDrawing();
        stage.sprites.push(this);
        drawSprites();
    }

    x(): number { return this._x; }
    y(): number { return this._y; }
    direction(): number { return this._dir; }
    brightness(): number { return this._brightness; }
    blink(): number { return this._blink; }
    isDeleted(): boolean { return !this._enabled; }

    goTo(x: number, y: number): void {
        [this._x, this._y] = [clamp(0, edge, x), clamp(0, edge, y)];
        drawSprites();
    }
    setX(x: number): void { this.goTo(x, this._y); }
    setY(y: number): void { this.goTo(this._x, y); }
    changeXBy(x: number): void { this.setX(this._x + x); }
    changeYBy(y: number): void { this.setY(this._y + y); }
    move(cells: number): void {
        const [dx, dy] = heading(this._dir);
        this.goTo(this._x + dx * cells, this._y + dy * cells);
    }

    /** Rounds down to an eighth of a turn, from -135 to 180. */
    setDirection(degrees: number): void {
        const eighths = ((Math.floor(degrees / 45) % 8) + 8) % 8;
        this._dir = 45 * (eighths > 4 ? eighths - 8 : eighths);
        drawSprites();
    }
    turn(side: number, degrees: number): void {
        this.setDirection(this._dir + (side === Direction.Right ? degrees : -degrees));
    }
    turnRight(degrees: number): void { this.turn(Direction.Right, degrees); }
    turnLeft(degrees: number): void { this.turn(Direction.Left, degrees); }
    changeDirectionBy(degrees: number): void { this.turnRight(degrees); }

    ifOnEdgeBounce(): void {
        const [dx, dy] = heading(this._dir);
        const hits = (place: number, step: number): boolean => step !== 0 && place === (step > 0 ? edge : 0);
        let [side, end] = [hits(this._x, dx), hits(this._y, dy)];
        // Going up and right, MakeCode takes the top left corner for the top right one.
        if (this._dir === 45 && end) side = this._x === 0;
        const mirrored = end ? 180 - this._dir : this._dir;
        this.setDirection(side ? -mirrored : mirrored);
    }
    isTouching(other: LedSprite): boolean {
        return this._enabled && other._enabled && this._x === other._x && this._y === other._y;
    }
    isTouchingEdge(): boolean {
        return this._enabled && [this._x, this._y].some(place => place === 0 || place === edge);
    }

    setBrightness(level: number): void {
        this._brightness = clamp(0, full, level);
        drawSprites();
    }
    changeBrightnessBy(level: number): void { this.setBrightness(this._brightness + level); }
    on(): void { this.setBrightness(full); }
    off(): void { this.setBrightness(0); }
    setBlink(ms: number): void { this._blink = clamp(0, longestBlinkMs, ms); }
    changeBlinkBy(ms: number): void { this.setBlink(this._blink + ms); }

    get(property: number): number {
        const accessors = properties[property];
        return accessors ? this[accessors[0]]() : 0;
    }
    set(property: number, value: number): void {
        const accessors = properties[property];
        if (accessors) this[accessors[1]](value);
    }
    change(property: number, by: number): void { this.set(property, this.get(property) + by); }

    delete(): void {
        this._enabled = false;
        stage.sprites = stage.sprites.filter(sprite => sprite !== this);
        drawSprites();
    }
}

const properties = {
    [LedSpriteProperty.X]: ["x", "setX"],
    [LedSpriteProperty.Y]: ["y", "setY"],
    [LedSpriteProperty.Direction]: ["direction", "setDirection"],
    [LedSpriteProperty.Brightness]: ["brightness", "setBrightness"],
    [LedSpriteProperty.Blink]: ["blink", "setBlink"],
} as const;
