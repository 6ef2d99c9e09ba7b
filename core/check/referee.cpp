#include "referee.h"

#include "checks.h"
#include "ownrules.h"

namespace snake {
namespace {

constexpr Millis runWithoutChecksMs = 10'000;

const QMap<QString, void (*)(Examination &)> &checkTable()
{
    using namespace checks;
    static const QMap<QString, void (*)(Examination &)> table{
        {"one-light", oneLight},
        {"draws", draws},
        {"new-head", newHead},
        {"one-move", oneMove},
        {"same-frames", sameFrames},
        {"start-screen", startScreen},
        {"moves", moves},
        {"pace", pace},
        {"turn-left", turnLeft},
        {"turn-right", turnRight},
        {"one-turn", oneTurn},
        {"top-wall", topWall},
        {"walls", walls},
        {"new-game", newGame},
        {"move-sound", moveSound},
        {"crash-sound", crashSound},
        {"food-sound", foodSound},
        {"rising-tones", risingTones},
        {"food-shown", foodShown},
        {"grows", grows},
        {"food-free", foodFree},
        {"bite", bite},
        {"full-board", fullBoard},
        {"blink", blink},
        {"dim-food", dimFood},
        {"food-speed-up", foodSpeedUp},
        {"move-speed-up", moveSpeedUp},
        {"speed-floor", speedFloor},
        {"speed-reset", speedReset},
        {"quick-start", quickStart},
        {"score", score},
        {"fanfare", fanfare},
        {"self-steering", selfSteering},
        {"same-colours", sameColours},
        {"border", border},
        {"head-colour", headColour},
        {"food-colour", foodColour},
        {"turn-up", turnUp},
        {"arrows", arrows},
        {"short-press", shortPress},
        {"no-reversing", reversing},
        {"reverses", reversing},
        {"wraps", wraps},
        {"any-key", anyKey},
        {"quits", quits},
        {"pause", checks::pause},
        {"same-text", sameText},
        {"end-text", endText},
        {"exits", exits},
        {"end-blinks", endBlinks},
        {"score-text", scoreText},
        {"speed-text", speedText},
        {"turn-sound", turnSound},
        {"start-sound", startSound},
        {"bonus-food", bonusFood},
    };
    return table;
}

} // namespace

QStringList checkIds()
{
    return checkTable().keys();
}

QStringList ruleIds()
{
    return {"start-screen", "food", "eating", "wrapping"};
}

Referee::Referee(const Course &course, const Cancelled &cancelled)
    : m_course(course), m_cancelled(cancelled), m_sandbox(course.board, cancelled)
{
}

void Referee::warmUp()
{
    m_compiler.warmUp(m_course.board);
    m_sandbox.warmUp();
}

Verdict Referee::judge(const QString &source, const Step &step)
{
    const auto program = m_compiler.compile(m_course.board, source, m_cancelled);
    if (!program)
        return {.failedCheck = "runs", .failure = Failure{.diagnostic = program.error()}};

    Examination exam(m_compiler, m_sandbox, *program, *ruleSetCalled(m_course.rules), step);
    Verdict verdict;
    try {
        verdict.failedCheck = "runs";
        if (step.checks.isEmpty())
            exam.begin().watch(runWithoutChecksMs);
        for (const QString &id : step.checks) {
            verdict.failedCheck = id;
            if (m_cancelled && m_cancelled())
                throw Failure{.diagnostic = Diagnostic{Problem::Inconclusive}};
            checkTable().value(id)(exam);
            verdict.passedChecks << id;
        }
        verdict.failedCheck.clear();
    } catch (const Failure &failure) {
        verdict.failure = failure;
    }
    verdict.warning = program->warning ? program->warning : exam.warning();
    return verdict;
}

Verdict Referee::judge(const QString &source, Place place)
{
    Verdict verdict = judge(source, m_course.step(place));
    const QList<Step> &steps = m_course.stages[place.stage].steps;
    if (verdict.failure && !verdict.failure->diagnostic && place.step + 1 < steps.size()) {
        if (Verdict ahead = judge(source, steps.last()); ahead.passed())
            return ahead;
    }
    return verdict;
}

} // namespace snake
