#pragma once

#include "referee.h"
#include "support.h"

// What the tests of the referee share.

namespace support {

inline const Step &lastStep(const QString &course, const QString &stage)
{
    return builtInCourse(course).stages[stageIds().indexOf(stage)].steps.last();
}

/// The stage's program with each `old` replaced by the text after it.
inline QString changed(const QString &course, const QString &stage, const QStringList &edits)
{
    QString source = lastStep(course, stage).program;
    for (qsizetype i = 0; i < edits.size(); i += 2) {
        if (!source.contains(edits[i]))
            qFatal("No %s in %s %s", qPrintable(edits[i]), qPrintable(course), qPrintable(stage));
        source.replace(edits[i], edits[i + 1]);
    }
    return source;
}

inline Verdict judge(const QString &course, const QString &stage, const QString &source)
{
    return Referee(builtInCourse(course)).judge(source, lastStep(course, stage));
}

inline QString summary(const Verdict &verdict)
{
    return verdict.failure ? verdict.failedCheck + ": " + verdict.failure->message() : "passed";
}

} // namespace support
