interface Entry {
    object: object;
    prototype: object | null;
    isExtensible: boolean;
    keys: PropertyKey[];
    properties: PropertyDescriptor[];
}

const { getOwnPropertyDescriptor } = Reflect;
const { is } = Object;

function isSame(a: PropertyDescriptor | undefined, b: PropertyDescriptor): boolean {
    return a !== undefined && a.writable === b.writable && a.enumerable === b.enumerable && a.configurable === b.configurable
        && (a.writable === undefined ? a.get === b.get && a.set === b.set : is(a.value, b.value));
}

function restoreEntry({ object, prototype, isExtensible, keys, properties }: Entry): boolean {
    let isWhole = Reflect.isExtensible(object) === isExtensible
        && (Reflect.getPrototypeOf(object) === prototype || Reflect.setPrototypeOf(object, prototype));
    for (let i = 0; i < keys.length; i++) {
        if (!isSame(getOwnPropertyDescriptor(object, keys[i]), properties[i])) {
            isWhole = Reflect.defineProperty(object, keys[i], properties[i]) && isWhole;
        }
    }
    const present = Reflect.ownKeys(object);
    if (present.length === keys.length) return isWhole;
    const original = new Set(keys);
    return present.filter(key => !original.has(key) && !Reflect.deleteProperty(object, key)).length === 0 && isWhole;
}

/** Notes the properties of some objects and of what they lead to, and puts them back. */
export class Snapshot {
    private readonly entries: Entry[] = [];

    /** With `names`, only those properties lead further. */
    constructor(roots: object[], names?: Set<PropertyKey>) {
        const found = new Set<unknown>(roots);
        for (const object of found as Set<object>) {
            const keys = Reflect.ownKeys(object);
            const properties = keys.map(key => getOwnPropertyDescriptor(object, key)!);
            const prototype = Reflect.getPrototypeOf(object);
            this.entries.push({ object, prototype, isExtensible: Reflect.isExtensible(object), keys, properties });
            properties.forEach(({ value }, i) => {
                if ((!names || names.has(keys[i])) && Object(value) === value) found.add(value);
            });
        }
    }

    /** False if something could not be put back. */
    restore(except?: object): boolean {
        return this.entries.filter(entry => entry.object !== except && !restoreEntry(entry)).length === 0;
    }
}
