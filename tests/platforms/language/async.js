const log = value => console.log(String(value));
const sleep = (ms, value) => new Promise(resolve => setTimeout(resolve, ms, value));
async function first() { log("first"); await null; log("first 2"); return Promise.resolve("first done"); }
const second = async () => log(await (await Promise.resolve([Promise.resolve("second")]))[0]);
first().then(log); second();
Promise.resolve().then(() => log("a")).then(() => log("b")).then(() => process.nextTick(log, "late tick")).then(() => log("c")).finally(() => log("d"));
queueMicrotask(() => log("microtask"));
process.nextTick(() => { log("tick"); process.nextTick(log, "tick 2"); });
(async () => { await { then(resolve) { log("thenable"); resolve(); } }; log("after thenable"); })();
async function* count() { try { for (let i = 0; ; i++) yield await sleep(1, i); } finally { log("count closed"); } }
class Player { static async play(...moves) { for await (const move of moves) log(move); return "played"; } }
(async function () {
    await sleep(1);
    for await (const i of count()) if (i == 2) break; else log(i);
    log(await Player.play(sleep(1, "x"), "y"));
    try { await Promise.reject(new RangeError("no")); } catch (error) { log(error); } finally { await 0; log("finally"); }
    log(await Promise.all([sleep(2, 1), 2]));
    log(JSON.stringify(await Promise.allSettled([Promise.reject(1), sleep(1, 2)])));
    log(await Promise.any([Promise.reject(1), sleep(1, "any")]));
    let rounds = 0;
    await new Promise(done => { const timer = setInterval(() => { log("round"); if (++rounds == 3) done(clearInterval(timer)); }, 1); });
    clearTimeout(setTimeout(() => log("never"), 1));
    setImmediate(() => { log("immediate"); Promise.resolve().then(() => log("between")); });
    setImmediate(log, "immediate 2");
    while (await (rounds-- > 0)) log(rounds);
})();
log("main ends");
