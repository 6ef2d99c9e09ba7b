#pragma once

#include "playfield/homeguide.h"

#include <QWidget>

namespace snake {

/// The guide's heading, its numbered steps and its note.
[[nodiscard]] QWidget *makeStepsView(const HomeGuide &guide);

} // namespace snake
