#pragma once

#include "support.h"
#include "systemfiles.h"

#include <sys/resource.h>

namespace support {

/// While it lives, no file of this process or its children grows past `bytes`.
class FullDisk
{
public:
    explicit FullDisk(qint64 bytes)
    {
        surviveFileSizeLimit();
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{rlim_t(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    FullDisk(const FullDisk &) = delete;
    FullDisk &operator=(const FullDisk &) = delete;

private:
    rlimit m_before{};
};

} // namespace support
