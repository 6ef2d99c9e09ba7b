#pragma once

#include "sketch/dialect.h"
#include "syntaxtree.h"

namespace snake::sketch {

/// How much is written into the sketch besides prototypes.
enum class Extras { None, Marks, MarksAndWatches };

/// All that the compiler reads: the shim, the sketch, and what tells the board about it.
struct Unit
{
    QByteArray code;
    /// Whether the board must count branches, since a loop may have no step mark.
    bool countsBranches = false;
};

/// What the compiler calls the sketch, and the code after it, in its messages.
constexpr char sketchFileName[] = "sketch";
constexpr char endingFileName[] = "ending";

/// The tree is that of `dialect.code`.
[[nodiscard]] Unit makeUnit(const Dialect &dialect, const SyntaxTree &tree, Extras extras);

} // namespace snake::sketch
