const log = (...values) => console.log(JSON.stringify(values));
undeclared = 5; log(undeclared, globalThis.undeclared, delete globalThis.undeclared, typeof undeclared);
log(this === module.exports, (function () { return this === globalThis; })());
function strict() { "use strict"; return this; } log(strict());
function second() { "first"; /* c */ 'use strict'
    try { leak = 1; } catch (error) { return error.name; } } log(second());
function tooLate() { log(0); "use strict"; return this === globalThis; } log(tooLate());
function notOne() { ("use strict"); return this === globalThis; } log(notOne());
const arrow = () => { "use strict"; return (function () { return this; })(); }; log(arrow());
function aliased(a) { arguments[0] = 2; return [a, arguments.length, arguments[1] + 1]; } log(aliased(1, 5));
function repeated(a, a) { return a; } log(repeated(1, 2));
with ({ near: 1, get() { return this.near; } }) { log(near + get()); near = 3; log(get()); }
with (Math) log(max(1, 2));
{ function inBlock() { return "block"; } } log(inBlock());
if (true) function inIf() { return "if"; } log(inIf());
log(010, "\101", Object.freeze({ x: 1 }).x = 2);
var again = 1; var again; log(again);
function names() { var static = 1, async = 2, of = 3, get = 4, package = 5; return (function () { "use strict"; return async + of + get; })() + static + package; } log(names());
function shadows(undefined, Array) { return [undefined, Array]; } log(shadows(1, 2));
var blåbær = 1, wąż = "🐍", $ = 2, _ = 3; log(blåbær + $ + _, wąż.length, [...wąż].length);
