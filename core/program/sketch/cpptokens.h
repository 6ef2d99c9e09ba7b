#pragma once

#include "lexer.h"

namespace snake::sketch {

/// The tokens of C++ source, without comments. Every word is a `Name`.
[[nodiscard]] QList<Token> cppTokens(QStringView source);

} // namespace snake::sketch
