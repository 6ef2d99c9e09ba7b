// The toy board: ten by ten pegs, and `peg(x, y)` to put one in.

import { Cells } from "../../../core/sandbox/script/cells";
import { serve } from "../../../core/sandbox/script/loop";

let cells: Cells;

serve({
    realNames: [],
    memberNames: () => [],
    open() {
        cells = new Cells(10, 10, "#ffffff");
        return { peg: (x: number, y: number) => cells.set(10 * y + x, "#008000") };
    },
    loaded() {},
    changedFrame: () => cells.changedFrame(),
    inspect: () => cells.inspect(),
    key() {},
    listens: () => false,
});
