#include "verify.h"

#include "ownrules.h"
#include "referee.h"
#include "verifytexts.h"

namespace snake {
namespace {

struct Verify
{
    Q_DECLARE_TR_FUNCTIONS(Verify)
};

Findings verifyIds(const Course &course)
{
    Findings findings;
    const QString file = course.folder + "/course.json";
    if (!boardIds().contains(course.board))
        findings << Finding{file, 0,
                            Verify::tr("There is no board called “%1”.").arg(course.board)};
    if (!ruleSetCalled(course.rules))
        findings << Finding{file, 0,
                            Verify::tr("There is no rule set called “%1”.").arg(course.rules)};
    for (const Stage &stage : course.stages) {
        for (const Step &step : stage.steps + stage.extras) {
            for (const QString &id : step.checks + step.rules) {
                if (!(step.checks.contains(id) ? checkIds() : ruleIds()).contains(id))
                    findings << Finding{
                        stage.folder + "/stage.json", 0,
                        Verify::tr("There is no check or rule called “%1”.").arg(id)};
            }
        }
    }
    return findings;
}

} // namespace

Result<Findings> verifyCourse(const Course &course)
{
    Findings findings = verifyTexts(course);
    if (const Findings unknown = verifyIds(course); !unknown.isEmpty())
        return findings + unknown;

    Referee referee(course);
    for (const Place place : course.places() + course.extraPlaces()) {
        const Step &step = course.step(place);
        const Verdict verdict = referee.judge(step.program, step);
        if (verdict.failure && verdict.lacksTool())
            return Error{verdict.failure->message()};
        if (const auto diagnostic = verdict.failure ? verdict.failure->diagnostic : verdict.warning)
            findings << Finding{step.programFile, diagnostic->span.line, diagnostic->message()};
        else if (verdict.failure)
            findings << Finding{step.programFile, 0,
                                verdict.failedCheck + ": " + verdict.failure->message()};

        // Rewriting, and a mistake made on purpose, need not show on the screen.
        const bool mustShow = !step.checks.isEmpty() && step.kind != StepKind::Refactor
                              && step.kind != StepKind::Mistake;
        if (step.program == course.programBefore(place))
            findings << Finding{step.programFile, 0, Verify::tr("This step changes nothing.")};
        else if (mustShow && referee.judge(course.programBefore(place), step).passed())
            findings << Finding{
                step.programFile, 0,
                Verify::tr("The program from before this step passes its checks too.")};
    }
    return findings;
}

} // namespace snake
