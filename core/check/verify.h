#pragma once

#include "childprocess.h"
#include "courseloader.h"

namespace snake {

/// Finds the mistakes in a course that loading does not: programs that fail, and texts that do
/// not match their steps or each other. Runs every program, and blocks.
[[nodiscard]] Result<Findings> verifyCourse(const Course &course, const Cancelled &cancelled = {});

/// Loads a course, and refuses one that cannot be taught from: an unknown board or check, a step
/// with no text, a missing picture. It runs no program.
Result<Course, Findings> loadUsableCourse(const QString &folder);

/// The programs that differ from an earlier edition's and do not even run. Blocks.
[[nodiscard]] Findings verifyEditedPrograms(const Course &course, const Course &earlier,
                                            const Cancelled &cancelled = {});

} // namespace snake
