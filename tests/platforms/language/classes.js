"use strict";
const log = (...values) => console.log(JSON.stringify(values));
const say = value => (log(value), value);
class Base {
    static count = say(0);
    static #secret = 7;
    static { Base.ready = say(this.#secret); for (const i of [1, 2]) this.count += i; }
    field = say("field");
    bound = () => this.field;
    #hidden = [1, 2];
    [say("computed")]() { return "c"; }
    constructor(value = say("default")) { this.value = value; this.kind = new.target.name; }
    get first() { return this.#hidden[0] + 0; }
    set first(value) { this.#hidden[0] = value; }
    #twice(x) { return x * 2; }
    static has(object) { return #hidden in object; }
    twice() { return this.#twice(this.first); }
    *[Symbol.iterator]() { yield* this.#hidden; }
    toString() { return "base"; }
}
const mixin = Parent => class extends Parent { twice() { return super.twice() + super["twice"]() + (() => super.first)(); } };
class Heir extends mixin(Base) {
    late = say("late");
    constructor(...args) { const before = say("before"); const make = () => super(...args); make(); log(before, this.late); }
}
const heir = new Heir;
heir.first = 5;
log(heir.twice(), heir.kind, [...heir], `${heir}`, Base.has(heir), Base.count, heir.computed(), (0, heir.bound)());
const kinds = [{ inner: { Base } }, Base];
log(new kinds[0].inner.Base(1).value, new kinds[1](2).value, new (mixin(Base))(3).value, new (kinds.at(1))(4).value);
class Oops extends Error { name = "Oops"; } try { throw new Oops("x", { cause: 1 }); } catch (error) { log(`${error}`, error.cause); }
class Stack extends Array { top() { return this[this.length - 1] + 0; } } log(Stack.from([1, 2]).map(x => x + 1).top());
function Old(x) { if (!(this instanceof Old)) return new Old(x); this.x = x; } Old.prototype.get = function () { return this.x; }; log(Old(3).get());
const named = () => {}, object = { method() {}, arrow: () => {} }, Unnamed = class {}; let assigned; assigned ??= function () {};
log(named.name, object.method.name, object.arrow.name, Unnamed.name, assigned.name, ((a, b = 1) => a).length);
