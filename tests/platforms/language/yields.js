// On the micro:bit every call becomes a `yield`, so one can stand wherever a call can.
function* everywhere() {
    for (const a of yield [1, 2]) for (const b of yield [a, 3]) console.log("of", a, b);
    for (const [a, b = yield 7] of yield [[1], [2, 3]]) console.log("of a pattern", a, b);
    for (const key in yield { x: 1, y: 2 }) console.log("in", key);
    for (let i = yield 0; i < (yield 2); i += yield 1) console.log("for", i);
    outer: for (const a of yield [1, 2, 3]) {
        for (const b of yield [1, 2]) {
            if (yield a === 1) continue outer;
            if (yield b === 2) break outer;
            console.log("labels", a, b);
        }
    }
    const [first = yield 4, ...rest] = yield [undefined, 5];
    const { x = yield 6, [yield "y"]: y } = yield { y: 8 };
    console.log(first, rest[0], x, y, `${yield 1}-${yield 2}`, Math.max(...(yield [1, 9]), yield 3));
    const box = { [yield "n"]: yield 1, list: [yield 1, ...(yield [2])] };
    box[yield "n"] += yield 2;
    (yield box).list[yield 0]++;
    console.log(JSON.stringify(box), new (yield Array)(yield 3).length, (yield null)?.x ?? (yield "none"));
    switch (yield 2) {
    case yield 1: console.log("one"); break;
    case yield 2: console.log("two");
    }
    do console.log("do"); while (yield false);
    for (const a of yield [1, 2]) {
        try {
            for (const b of yield [a]) throw yield b;
        } catch (thrown) {
            if (yield thrown === 2) return yield "end";
        } finally {
            console.log("finally", yield a);
        }
    }
}

const run = everywhere();
let step = run.next();
while (!step.done) step = run.next(step.value);
console.log(step.value);
