// Which run comes next in this engine.

import { awaitProgram, handOver, Load } from "./channel";
import { haltedBy } from "./clock";
import { canRunAgain } from "./realm";

let load: Load | undefined;

/** Call at first, and whenever the parent has ended a run. Nothing if this engine's work is done. */
export function nextRun(): Load | undefined {
    if (!load) return (load = awaitProgram());
    const seed = haltedBy()?.again;
    if (seed === undefined) return undefined;
    load = { ...load, seed };
    if (canRunAgain()) return load;
    handOver(load);
    return undefined;
}
