#pragma once

#include "course.h"
#include "result.h"

namespace snake {

/// A mistake in a course.
struct Finding
{
    QString file;
    /// 0 if it is about the whole file.
    int line = 0;
    QString message;

    /// `file:line: message`
    [[nodiscard]] QString toString() const;
};

using Findings = QList<Finding>;

Result<Course, Findings> loadCourse(const QString &folder);

/// The ids of the courses that are built into the program, in the order in which they are offered.
[[nodiscard]] QStringList builtInCourseIds();
[[nodiscard]] QString builtInCourseFolder(const QString &id);

/// The path of a file or folder directly in `folder`. Empty if the name, or a link behind it,
/// leads anywhere else: a course reaches nothing outside itself.
[[nodiscard]] QString pathInside(const QString &folder, const QString &name);

} // namespace snake
