// Loaded before a program in real Node.js. It stands in for the terminal device, and reports what
// was written when.

const fs = require("node:fs");
const { PassThrough, Writable } = require("node:stream");
const tty = require("node:tty");
const installClock = require("./clock.cjs");

const { length, keys, randomNumbers } = JSON.parse(fs.readFileSync(0, "utf8"));
const sequences = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", space: " ", enter: "\r" };
const writes = [];
let pending = "";

function output() {
    const { cursorTo, moveCursor, clearLine, clearScreenDown, getWindowSize } = tty.WriteStream.prototype;
    const stream = new Writable({
        write(data, _encoding, done) {
            pending += data;
            done();
        },
    });
    return Object.assign(stream, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 1, cursorTo, moveCursor, clearLine, clearScreenDown, getWindowSize });
}

function observe(time) {
    if (pending) writes.push([time, pending]);
    pending = "";
}

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: isRaw => Object.assign(stdin, { isRaw }) });
for (const [name, value] of Object.entries({ stdin, stdout: output(), stderr: output() })) Object.defineProperty(process, name, { value });

const runUntil = installClock(randomNumbers, () => new Promise(setImmediate), observe);

// Not the event, since the program's own listeners come later and may still write.
const { reallyExit } = process;
process.reallyExit = status => {
    observe(performance.now());
    fs.writeFileSync(process.env.REPORT, JSON.stringify(writes));
    reallyExit.call(process, status);
};

(async () => {
    for (const [time, key] of keys) {
        // Node.js ends when it has no timer and does not read; later keys go to the shell.
        if (!(await runUntil(time)) && !stdin.readableFlowing) process.exit(0);
        const text = sequences[key] ?? key;
        // Outside raw mode, the device echoes a key and keeps it.
        if (stdin.isRaw) stdin.write(text);
        else pending += text.replace("\x1b", "^[");
    }
    await runUntil(length + 1);
    process.reallyExit(0);
})();
