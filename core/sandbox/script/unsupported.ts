import { fail } from "../common/clock";

/**
 * A prototype that is asked only for what its heirs lack. Where the real platform has that member,
 * the program stops and is told so. Handlers such as `onclick` can be set, and never fire.
 */
export function lacking(owner: string, realMembers: readonly string[]): object {
    const check = (plain: object, member: string | symbol): void => {
        if (typeof member === "string" && !(member in plain) && !/^on[a-z]+$/.test(member) && realMembers.includes(member)) {
            fail("unsupported", owner ? `${owner}.${member}` : member);
        }
    };
    return new Proxy({}, {
        get(plain: object, member: string | symbol, heir: unknown): unknown {
            check(plain, member);
            return Reflect.get(plain, member, heir);
        },
        set(plain: object, member: string | symbol, value: unknown, heir: unknown): boolean {
            check(plain, member);
            return Reflect.set(plain, member, value, heir);
        },
    });
}

export function guarded<T extends object>(members: T, owner: string, realMembers: readonly string[]): T {
    return Object.setPrototypeOf(members, lacking(owner, realMembers));
}
