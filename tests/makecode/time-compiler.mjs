// For the benchmark: prints the milliseconds of each warm compilation of a program by MakeCode.

import fs from "node:fs";
import { compile } from "./reference.mjs";

const source = fs.readFileSync(process.argv[2], "utf8");
for (let round = -3; round < 20; round++) {
    const start = performance.now();
    await compile(`${source}// ${round}\n`);
    if (round >= 0) console.log(performance.now() - start);
}
