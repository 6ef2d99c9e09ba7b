#pragma once

#include "print/sheet.h"
#include "report.h"

namespace snake {

/// A class's results in one course, as pages.
class ReportSheet
{
    Q_DECLARE_TR_FUNCTIONS(ReportSheet)

public:
    /// The table of pupils by stages, and then each pupil's first answers.
    static Result<QByteArray> pdf(const ClassWork &all, const Course &course);
    /// What the signs cannot say by themselves.
    [[nodiscard]] static QString explanation();
    [[nodiscard]] static QList<Report::WordedAnswer> answersOf(const Work &work,
                                                               const Course &course);
    /// Such as `Right first time: 4 of 5`.
    [[nodiscard]] static QString score(const QList<Report::WordedAnswer> &answers);
};

} // namespace snake
