import { edgeWork, mostWork, Size } from "./work";

/** x and y in turn. */
export type Polygon = number[];
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

const curveSteps = 16;
const fullTurn = 2 * Math.PI;
/** A path with fewer corners cannot cost much. */
const fewCorners = 100;
/** For the part of a path that has been painted before, and for all of it. */
const mostRepeatedWork = mostWork / 5;
const mostPathWork = mostWork / 2;

export function transformed(m: Matrix, x: number, y: number): [number, number] {
    return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
}

/** A path, kept as polygons in the canvas's own pixels. */
export class Path {
    polygons: Polygon[] = [];
    /** Stays the same until the path is begun again. */
    identity = {};
    private corners = 0;
    /** At the last painting, and at the one before it that had fewer. */
    private paintedCorners = 0;
    private earlierCorners = 0;
    /** The last point, before the transformation. */
    private pen: [number, number] = [0, 0];

    constructor(private readonly matrix: () => Matrix) {}

    begin(): void {
        this.polygons = [];
        this.identity = {};
        this.corners = this.paintedCorners = this.earlierCorners = 0;
    }

    /** Call before each painting. Drops the oldest corners of too long a path, and gives the warning. */
    shorten(lineWidth: number, canvas: Size): string | undefined {
        if (this.corners > this.paintedCorners) [this.earlierCorners, this.paintedCorners] = [this.paintedCorners, this.corners];
        if (this.corners < fewCorners) return undefined;
        const fresh = this.corners - this.earlierCorners;
        let [kept, work, repeatedWork] = [0, 0, 0];
        for (let p = this.polygons.length - 1; p >= 0; p--) {
            const polygon = this.polygons[p];
            for (let i = polygon.length - 2; i >= 0; i -= 2, kept++) {
                const edge = edgeWork(polygon, i, lineWidth, canvas);
                work += edge;
                if (kept >= fresh) repeatedWork += edge;
                if (work <= mostPathWork && repeatedWork <= mostRepeatedWork) continue;
                this.polygons = [polygon.slice(i), ...this.polygons.slice(p + 1)];
                this.corners = this.paintedCorners = kept + 1;
                this.earlierCorners = Math.max(0, this.corners - fresh);
                return kept >= fresh ? "path-never-begun" : "too-much-drawing";
            }
        }
        return undefined;
    }

    moveTo(x: number, y: number): void {
        this.polygons.push([]);
        this.lineTo(x, y);
    }

    lineTo(x: number, y: number): void {
        if (!isFinite(x) || !isFinite(y)) return;
        if (this.polygons.length === 0) this.polygons.push([]);
        this.pen = [+x, +y];
        const point = transformed(this.matrix(), x, y);
        this.polygons[this.polygons.length - 1].push(point[0], point[1]);
        this.corners++;
    }

    close(): void {
        const last = this.polygons[this.polygons.length - 1];
        if (!last?.length) return;
        last.push(last[0], last[1]);
        this.polygons.push([last[0], last[1]]);
        this.corners += 2;
    }

    rect(x: number, y: number, width: number, height: number): void {
        if (!isFinite((x = +x) + (y = +y) + (width = +width) + (height = +height))) return;
        this.moveTo(x, y);
        this.lineTo(x + width, y);
        this.lineTo(x + width, y + height);
        this.lineTo(x, y + height);
        this.lineTo(x, y);
    }

    roundRect(x: number, y: number, width: number, height: number, radius: number): void {
        const r = Math.min(radius, Math.abs(width) / 2, Math.abs(height) / 2);
        this.polygons.push([]);
        [[x + width - r, y + height - r], [x + r, y + height - r], [x + r, y + r], [x + width - r, y + r]].forEach(
            ([cx, cy], i) => this.ellipse(cx, cy, r, r, 0, (i * Math.PI) / 2, ((i + 1) * Math.PI) / 2));
        this.close();
    }

    ellipse(x: number, y: number, rx: number, ry: number, tilt: number, from: number, to: number, anticlockwise = false): void {
        const span = anticlockwise ? from - to : to - from;
        const turned = span >= fullTurn || (span !== 0 && span % fullTurn === 0) ? fullTurn : ((span % fullTurn) + fullTurn) % fullTurn;
        const steps = Math.ceil((2 * curveSteps * turned) / fullTurn) || 1;
        for (let i = 0; i <= steps; i++) {
            const angle = from + ((anticlockwise ? -turned : turned) * i) / steps;
            const [dx, dy] = [rx * Math.cos(angle), ry * Math.sin(angle)];
            this.lineTo(x + dx * Math.cos(tilt) - dy * Math.sin(tilt), y + dx * Math.sin(tilt) + dy * Math.cos(tilt));
        }
    }

    /** A Bézier curve through the control points' x and y in turn. */
    curve(controls: number[]): void {
        const start = [...this.pen, ...controls];
        for (let i = 1; i <= curveSteps; i++) {
            let points = start;
            while (points.length > 2) points = points.slice(2).map((next, j) => points[j] + ((next - points[j]) * i) / curveSteps);
            this.lineTo(points[0], points[1]);
        }
    }
}

/** By the non-zero rule. */
export function encloses(polygons: Polygon[], x: number, y: number): boolean {
    let winding = 0;
    for (const p of polygons) {
        for (let i = 0, j = p.length - 2; i < p.length; j = i, i += 2) {
            if (p[i + 1] <= y === p[j + 1] <= y) continue;
            if (x < p[j] + ((y - p[j + 1]) * (p[i] - p[j])) / (p[i + 1] - p[j + 1])) winding += p[i + 1] > y ? 1 : -1;
        }
    }
    return winding !== 0;
}

export function touches(polygons: Polygon[], x: number, y: number, reach: number): boolean {
    return polygons.some(p => {
        for (let i = 2; i < p.length; i += 2) {
            const [dx, dy] = [p[i] - p[i - 2], p[i + 1] - p[i - 1]];
            const along = Math.min(Math.max(((x - p[i - 2]) * dx + (y - p[i - 1]) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
            if (Math.hypot(p[i - 2] + along * dx - x, p[i - 1] + along * dy - y) < reach) return true;
        }
        return false;
    });
}
