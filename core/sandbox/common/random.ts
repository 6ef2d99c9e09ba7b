let counter = 0;

/** A Weyl counter through MurmurHash3's finaliser. */
export function random(): number {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function seedRandom(seed: number): void {
    counter = Math.imul(seed, 0x2c9277b5);
}
