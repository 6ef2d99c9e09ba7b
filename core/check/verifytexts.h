#pragma once

#include "courseloader.h"

namespace snake {

/// Holds each language's text against the steps, the pictures and the buttons.
[[nodiscard]] Findings verifyTexts(const Course &course);
/// Holds each language's text against the English one.
[[nodiscard]] Findings verifyTranslations(const Course &course);

} // namespace snake
