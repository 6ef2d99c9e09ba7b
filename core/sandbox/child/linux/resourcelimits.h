#pragma once

#include <sys/resource.h>

#include <algorithm>

namespace snake {

inline bool lowerLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

} // namespace snake
