const log = (...values) => console.log(JSON.stringify(values));
outer: for (const a of [1, 2, 3]) inner: for (let b = 0; ; b++) { if (b > a) continue outer; if (a == 3) break outer; log(a, b); continue inner; }
a: b: while (true) { do continue_: { log("in"); break a; } while (false); }
block: { log(1); if (true) break block; log(2); }
if (true) twice: for (let i = 0; i < 2; i++) { log(i); continue twice; } else log("no");
if (true) if (false) log(1); else log(2);
if (false); else log("empty");
for (var i = 0, j = 5; i < j; i++, j--); log(i, j);
for (const key in { x: 1, y: 2 }) if (key == "x") continue; else log(key);
let n = 0; do n++; while (n < 3) log(n);
while (n--) ; log(n);
for (; n < 2, n < 3;) n++; log(n);
for (let k = ("x" in { x: 1 }) ? 0 : 9; k < 1; k++) log(k);
const closures = []; for (let k = 0; k < 3; k++) closures.push(() => k); log(closures.map(f => f()));
for (const value of [0, 1, 2, 9]) switch (value) { case 0: default: log("d", value); case 1: { let own = value; log(own); break; } case 2: }
switch (log("once"), 3) { case log("tried"): case 3: let scoped = 4; log(scoped); }
function tidy() { for (;;) try { return "try"; } finally { log("finally"); } } log(tidy());
function overrule() { try { throw 1; } catch { return "catch"; } finally { return "finally"; } } log(overrule());
try { try { null.x; } finally { log("inner"); } } catch ({ name }) { log(name); }
try { early; let early = 1; } catch (error) { log(error instanceof ReferenceError); }
try { const fixed = 1; fixed = 2; } catch (error) { log(error.name); }
log(hoisted(), typeof later); function hoisted() { return "up"; } var later = 1;
debugger;
