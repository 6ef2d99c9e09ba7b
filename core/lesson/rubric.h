#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace snake {

/// What a teacher can see a pupil do, in any course.
struct Rubric
{
    Q_DECLARE_TR_FUNCTIONS(Rubric)

public:
    /// The headings, and then for each skill its name and its three levels.
    [[nodiscard]] static QList<QStringList> rows();
};

} // namespace snake
