// The makers' own packages, bundled at build time.
declare module "ansi" {
    const ansi: (stream: object) => object;
    export default ansi;
}

declare module "keypress" {
    const keypress: unknown;
    export default keypress;
}
