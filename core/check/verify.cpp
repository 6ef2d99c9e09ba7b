#include "verify.h"

#include "batchrun.h"
#include "change.h"
#include "ownrules.h"
#include "verifytexts.h"

namespace snake {
namespace {

struct Verify
{
    Q_DECLARE_TR_FUNCTIONS(Verify)
};

/// Long enough to start a game, turn both ways, crash and start again.
RunPlan tryOut()
{
    return {20'000, 1, tap(700, "a") + tap(1200, "a") + tap(2200, "b") + tap(12'000, "b")};
}

} // namespace

Result<Findings> verifyCourse(const Course &course)
{
    Findings findings = verifyTexts(course);
    if (!boardIds().contains(course.board)) {
        return findings << Finding{course.folder + "/course.json", 0,
                                   Verify::tr("There is no board called “%1”.").arg(course.board)};
    }
    if (!ruleSetCalled(course.rules))
        return findings << Finding{
                   course.folder + "/course.json", 0,
                   Verify::tr("There is no rule set called “%1”.").arg(course.rules)};
    Compiler compiler;
    Sandbox sandbox(course.board);
    for (const Place place : course.places()) {
        const Step &step = course.step(place);
        if (step.program == course.programBefore(place))
            findings << Finding{step.programFile, 0, Verify::tr("This step changes nothing.")};
        const auto fault = runToEnd(compiler, sandbox, course.board, step.program, tryOut());
        if (fault && fault->problem == Problem::MissingTool)
            return Error{fault->message()};
        if (fault)
            findings << Finding{step.programFile, fault->span.line, fault->message()};
    }
    return findings;
}

} // namespace snake
