import { fail } from "../common/clock";
import { adopt } from "../common/realm";

/**
 * Gives `members` all the others that the real platform has. Using one of those stops the program
 * with its name. Handlers such as `ontouchstart` can be set, and never fire.
 *
 * A proxy as the prototype would do too, but the engine then makes every array slow.
 */
export function guarded<T extends object>(members: T, owner: string, realMembers: readonly string[]): T {
    for (const member of realMembers) {
        if (member in members || /^on[a-z]+$/.test(member)) continue;
        const refuse = (): never => fail("unsupported", owner ? `${owner}.${member}` : member);
        Object.defineProperty(members, member, { get: refuse, set: refuse, configurable: true });
    }
    return adopt(members);
}

export function needFunction(value: unknown, call: string): asserts value is (...args: unknown[]) => unknown {
    if (typeof value !== "function") fail("needs-function", call);
}
