// What the real `ansi` and `keypress` need of Node's `assert` and `string_decoder`.

export function equal(): void {}

/** Turns a key's bytes into text. */
export class StringDecoder {
    write(data: unknown): string {
        return String(data);
    }
}
