#include "pressplan.h"

namespace snake {

RunPlan planWithPresses(const QList<Press> &presses, Millis length)
{
    RunPlan plan{.length = length, .seed = 1};
    for (const Press &press : presses)
        plan.keys << tap(press.time, press.key);
    return plan;
}

RunPlan predictionPlan(const Step &step)
{
    return planWithPresses(step.predictPresses, step.predictAt);
}

} // namespace snake
