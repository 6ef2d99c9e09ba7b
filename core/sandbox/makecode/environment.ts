// The parts of Node.js that MakeCode's compiler counts on and the bare engine lacks.

const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

function btoa(bytes: string): string {
    let text = "";
    for (let i = 0; i < bytes.length; i += 3) {
        const bits = (bytes.charCodeAt(i) << 16) | (bytes.charCodeAt(i + 1) << 8) | bytes.charCodeAt(i + 2);
        for (let k = 0; k < 4; k++) text += i + k > bytes.length ? "=" : digits[(bits >> (18 - 6 * k)) & 63];
    }
    return text;
}

function atob(text: string): string {
    let bytes = "";
    let bits = 0;
    let count = 0;
    for (const digit of text.replace(/[=\s]/g, "")) {
        bits = (bits << 6) | digits.indexOf(digit);
        count += 6;
        if (count >= 8) bytes += String.fromCharCode((bits >> (count -= 8)) & 255);
    }
    return bytes;
}

const toBytes = (binary: string) => Uint8Array.from(binary, byte => byte.charCodeAt(0));
const toBinary = (bytes: Uint8Array) => Array.from(bytes, byte => String.fromCharCode(byte)).join("");

/** Text to UTF-8. */
class TextEncoder {
    encode = (text: string) => toBytes(unescape(encodeURIComponent(text)));
}

/** UTF-8 to text. */
class TextDecoder {
    decode = (bytes: Uint8Array) => decodeURIComponent(escape(toBinary(bytes)));
}

/** The compiler sets timers only to give way to others, so they fire in order and at once. */
const timers: (() => void)[] = [];

/** False if there is none. */
export function fireTimer(): boolean {
    const timer = timers.shift();
    timer?.();
    return timer !== undefined;
}

Object.assign(globalThis, {
    global: globalThis,
    console: new Proxy({}, { get: () => () => {} }),
    setTimeout: (action: () => void) => timers.push(action),
    atob,
    btoa,
    TextDecoder,
    TextEncoder,
});
