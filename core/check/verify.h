#pragma once

#include "courseloader.h"

namespace snake {

/// Finds the mistakes in a course that loading does not: programs that fail, and texts that do
/// not match their steps or each other. Runs every program, and blocks.
[[nodiscard]] Result<Findings> verifyCourse(const Course &course);

} // namespace snake
