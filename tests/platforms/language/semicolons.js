const log = (...values) => console.log(JSON.stringify(values))
let a = 1
let b = a
++b
log(a, b)
const twice = x => x * 2
let c = twice
(4)
let d = [[5]]
[0]
log(c, d)
function nothing() { return
    1 }
log(nothing())
;[a, b] = [b, a]
;(() => log(a, b))()
;`x`.split("").forEach(sign => log(sign))
let e = 8
/ 2 / 2
if (e) log(e) // a comment
else log("no") /* another */
if (e) /=/.test("=") && log("pattern")
do log("do"); while (false) log("after")
for (const x of [1, 2]) { if (x == 1) continue
    log(x) }
const tag = parts => parts.raw[0]
let f = tag
`a\n`
log(f)
function tight(){return[1,2].map(twice)}function tighter(){return"ab"[1]+typeof(twice)(1)}
log(tight(),tighter(),void[1].pop(),"0"in[1].slice(),1 instanceof[Object][0].constructor)
for(const x of[3].concat(4))log(x);switch(1){case[1].at(0):log("case")}
if(!e){}else[5].forEach(x=>log(x));try{throw[6].join()}catch(x){log(x)}
const chain = [3, 1, 2]
    .sort()
    // between
    .map(x =>
        x + 1)
log(chain) // the end, with no line break after the last statement's comment
