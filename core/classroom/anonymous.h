#pragma once

#include "roster.h"

namespace snake {

/// The program with `___` for each first or last name of the class in its comments, its quoted
/// texts and a web page's own text. Names of variables stay, so that it still runs.
[[nodiscard]] QString withoutNames(QString source, const Roster &roster);

} // namespace snake
