const log = (...values) => console.log(JSON.stringify(values));
function* talk() { const got = [yield 1, yield]; try { while (true) yield got[0] + (yield* inner()); } finally { log("closed"); yield "last"; } }
function* inner() { const list = [10, 20]; return list[yield "index"] + Math.abs(yield "number"); }
const talker = talk(); log([undefined, 5, 6, 1, -3].map(value => talker.next(value)), talker.return(0), talker.next());
function* caught() { for (;;) try { yield; } catch (error) { log(error); } } const catcher = caught(); catcher.next(); catcher.throw("thrown");
function* lazy() { log("started"); yield
    2; } const idle = lazy(); log("made"); log([...idle]);
const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 1 }), return: () => (log("returned"), {}) }) };
for (const item of endless) break;
const [one, two] = endless; log(one, two);
const fibonacci = function* (a = 0, b = 1) { for (;; [a, b] = [b, a + b]) yield a; }(); log(Array.from({ length: 8 }, () => fibonacci.next().value));
const depth = n => n && 1 + depth(n - 1); log(depth(5000));
