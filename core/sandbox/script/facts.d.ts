/** Written at build time by core/program/tools/extract-platform-facts.ts. */
declare module "platform-facts" {
    /** The members of the browser's interfaces; "" has its globals. */
    export const web: Record<string, string[]>;
    /** The same for Node.js. */
    export const node: Record<string, string[]>;
    export const jquery: { statics: string[]; methods: string[] };
    export const colours: Record<string, [number, number, number]>;
}
