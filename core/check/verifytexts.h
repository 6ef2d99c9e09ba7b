#pragma once

#include "courseloader.h"

namespace snake {

/// Holds each language's text against the steps, the pictures, the buttons and the English text.
[[nodiscard]] Findings verifyTexts(const Course &course);

} // namespace snake
