const mostNumbers = 16;
/** Of text before a code, enough to tell a letter from the end of another code. */
const lookBack = 80;
const risky = /\x1b\[(?:[^@-~]*b|[^@-~]{16})/;
const code = /\x1b\[([^@-~\x1b]*)([@-~])/g;
const unfinishedCode = /\x1b(?:\[[^@-~\x1b]{0,200})?$/;
const endsWithoutLetter = /(?:^|\x1b(?:\[[^@-~]*|[ -/]*).|[\0-\x1f\x7f])$/;

/**
 * Keeps from libvterm 0.1 the escape codes that it cannot take: it spins for ever on a repeat with
 * nothing to repeat, and overruns its list of a code's numbers.
 */
export class CodeFilter {
    private passed = "";
    private held = "";

    constructor(private readonly mostRepeats: number) {}

    /** The start of a code is held back until its end comes. */
    pass(written: string): string {
        let text = this.held + written;
        const last = text.lastIndexOf("\x1b");
        this.held = last >= 0 && unfinishedCode.test(text.slice(last)) ? text.slice(last) : "";
        text = text.slice(0, text.length - this.held.length);
        const before = (end: number): string => (this.passed + text.slice(Math.max(0, end - lookBack), end)).slice(-lookBack);
        const safe = !risky.test(text) ? text : text.replace(code, (whole: string, numbers: string, kind: string, start: number) => {
            if (kind !== "b") return numbers.split(/[;:]/).length > mostNumbers ? "" : whole;
            const earlier = before(start);
            return endsWithoutLetter.test(earlier) ? "" : [...earlier].pop()!.repeat(Math.min(Math.max(parseInt(numbers) || 1, 1), this.mostRepeats));
        });
        this.passed = before(text.length);
        return safe;
    }
}
