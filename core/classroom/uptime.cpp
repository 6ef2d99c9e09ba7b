#include "uptime.h"

#include <chrono>
#include <ctime>

namespace snake {

Millis uptime()
{
#ifdef CLOCK_BOOTTIME // Linux's steady clock stands still during sleep.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return Millis(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
#else
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
#endif
}

} // namespace snake
