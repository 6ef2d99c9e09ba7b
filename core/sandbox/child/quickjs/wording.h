#pragma once

#include "hooks.h"

#include <string>
#include <string_view>

namespace snake {

/// One of QuickJS's error messages as JavaScriptCore words it. The boards read those words, and a
/// program that catches the error may print them. A rare message stays as it is.
[[nodiscard]] std::string inCommonWords(std::string_view message, const SnakeSite &site);

} // namespace snake
