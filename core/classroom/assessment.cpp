#include "assessment.h"

namespace snake {
namespace {

bool hasCodeIn(const Work &work, const Course &course, const Stage &stage)
{
    return std::any_of(work.buffers.keyBegin(), work.buffers.keyEnd(), [&](const QString &key) {
        return key.section('/', 0, 0) == course.id && key.section('/', 2, 2) == stage.id;
    });
}

StageResult assessStage(const Work &work, const Course &course, int index)
{
    const Stage &stage = course.stages[index];
    const auto recordOf = [&](int step) {
        return work.steps.value(course.id + '/' + course.key({index, step}));
    };
    StageResult result;
    bool begun = hasCodeIn(work, course, stage);
    for (int step = 0; step < stage.steps.size() + stage.extras.size(); ++step) {
        const StepRecord record = recordOf(step);
        begun |= record != StepRecord();
        for (const auto kind : {Question::Kind::Prediction, Question::Kind::Review}) {
            if (record.answers.contains(Question::key(kind)))
                result.answers << FirstAnswer{
                    {index, step}, kind, record.answers[Question::key(kind)]};
        }
        if (course.isExtra({index, step}))
            result.extrasPassed += record.passed ? 1 : 0;
        else if (const std::optional<Help> help = record.done())
            ++(help == Help::Alone   ? result.alone
               : help == Help::Hints ? result.withHints
                                     : result.shown);
    }
    if (!recordOf(int(stage.steps.size()) - 1).done())
        result.attainment = begun ? Attainment::Begun : Attainment::NotBegun;
    else if (result.alone + result.withHints < stage.steps.size())
        result.attainment = Attainment::Shown;
    else
        result.attainment = result.withHints > 0 ? Attainment::Hints : Attainment::Alone;
    return result;
}

} // namespace

QList<StageResult> assess(const Work &work, const Course &course)
{
    QList<StageResult> results;
    for (int stage = 0; stage < course.stages.size(); ++stage)
        results << assessStage(work, course, stage);
    return results;
}

QStringList coursesIn(const Work &work)
{
    QStringList ids;
    for (const QString &key : work.steps.keys() + work.buffers.keys())
        ids << key.section('/', 0, 0);
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

} // namespace snake
