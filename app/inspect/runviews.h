#pragma once

#include "runpresenter.h"

namespace snake {

class OutputView;
class Playfield;
class SoundBar;
class Speaker;

/// The widgets that show a run, and pass keys on to it. Whoever lays them out owns them.
struct RunViews
{
    RunViews(RunPresenter &run, Speaker &speaker);

    Playfield *playfield;
    SoundBar *sound;
    OutputView *output;
};

} // namespace snake
