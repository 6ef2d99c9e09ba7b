import { arrows, icons } from "microbit-facts";
import { plotPicture, screenPicture, scrollPicture, showPicture, size } from "./display";
import { Task } from "./fibers";
import { clampLevel, full, parsePicture, Picture } from "./picture";

/** MakeCode's `Image`: a picture of any width that can be changed and shown. */
class Image {
    constructor(private readonly columns: Picture) {}

    width(): number {
        return this.columns.length;
    }
    height(): number {
        return this.columns[0]?.length ?? 0;
    }
    clear(): void {
        for (const column of this.columns) column.fill(0);
    }
    pixelBrightness(x: number, y: number): number {
        return this.columns[x | 0]?.[y | 0] ?? 0;
    }
    setPixelBrightness(x: number, y: number, level: number): void {
        const column = this.columns[x | 0];
        if (column?.[y | 0] !== undefined) column[y | 0] = clampLevel(level);
    }
    pixel(x: number, y: number): boolean {
        return this.pixelBrightness(x, y) > 0;
    }
    setPixel(x: number, y: number, on: boolean): void {
        this.setPixelBrightness(x, y, on ? full : 0);
    }
    plotImage(offset = 0): void {
        plotPicture(this.columns, offset | 0);
    }
    plotFrame(frame: number): void {
        this.plotImage(frame * size);
    }
    showImage(offset: number, interval = 400): Task {
        return showPicture(this.columns, offset | 0, interval);
    }
    showFrame(frame: number, interval?: number): Task {
        return this.showImage(frame * size, interval);
    }
    scrollImage(stride: number, interval: number): Task {
        return scrollPicture(this.columns, stride | 0 || 1, interval);
    }
}

const createImage = (leds: string): Image => new Image(parsePicture(leds));
const blank = ".....\n".repeat(size);

export const images = {
    createImage,
    createBigImage: createImage,
    iconImage: (icon: number): Image => createImage(icons[icon] ?? blank),
    arrowImage: (arrow: number): Image => createImage(arrows[arrow] ?? blank),
    arrowNumber: (arrow: number): number => arrow,
};

export function screenshot(): Image {
    return new Image(screenPicture());
}
