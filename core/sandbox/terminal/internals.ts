// What the real `ansi` and `keypress` need of Node's `assert` and `string_decoder`.

export function equal(): void {}

export class StringDecoder {
    write(data: unknown): string {
        return String(data);
    }
}
