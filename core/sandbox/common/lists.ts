import { emit } from "./clock";

let warned = false;

export function resetLists(): void {
    warned = false;
}

/** Reads `list[index]`. The first time that this finds nothing in a list, the pupil is told. */
export function itemAt(list: Record<PropertyKey, unknown>, index: PropertyKey, mark: number): unknown {
    const item = list[index];
    if (item === undefined && !warned && Array.isArray(list) && typeof index === "number"
        && !(index >= 0 && index < list.length && Number.isInteger(index))) {
        warned = true;
        emit({ index: `${index}`, length: list.length, mark });
    }
    return item;
}
