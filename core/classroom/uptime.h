#pragma once

#include "event.h"

#include <functional>

namespace snake {

/// Milliseconds on a clock that nobody can set, and that runs on while the lid is shut. Readings
/// from two computers cannot be compared.
[[nodiscard]] Millis uptime();

/// `uptime`, or a test's own.
using UptimeClock = std::function<Millis()>;

constexpr Millis oneMinute = 60'000;

[[nodiscard]] constexpr int minutesRoundedUp(Millis time)
{
    return int((time + oneMinute - 1) / oneMinute);
}

} // namespace snake
