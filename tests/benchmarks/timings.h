#pragma once

#include "windowdriver.h"

// Measurements that several parts make.

namespace benchmark {

/// From an action to the new run's first frame, painted.
double timeToFirstFrame(support::WindowDriver &app, const std::function<void()> &action);
/// In the window, a referee's processes wait from the pupil's first edit until the next check.
enum class Processes { NotStarted, Waiting };
/// Reports the referee's time for the stage's last program.
void timeCheck(const snake::Course &course, const snake::Stage &stage, int rounds,
               Processes processes);
/// Reports the time for the finished micro:bit game, from a cold start.
void timeHexFile();

} // namespace benchmark
