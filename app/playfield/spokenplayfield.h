#pragma once

#include "board.h"
#include "playfield/playfield.h"

namespace snake {

/// Lets a screen reader describe what a playfield shows. The words are made only when it asks.
void describeToScreenReaders(Playfield *playfield, const Board &board);

} // namespace snake
