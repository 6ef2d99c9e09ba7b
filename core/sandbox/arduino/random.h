#pragma once

#include <cstdint>

namespace snake {

/// The generator of common/random.ts.
class Random
{
public:
    explicit Random(std::uint32_t seed = 0) : m_counter(seed * 0x2c9277b5U) {}

    /// From 0 until before the bound.
    std::uint32_t below(std::uint32_t bound)
    {
        m_counter += 0x9e3779b9U;
        std::uint32_t bits = (m_counter ^ (m_counter >> 16)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
        return std::uint32_t(std::uint64_t(bits ^ (bits >> 16)) * bound >> 32);
    }

private:
    std::uint32_t m_counter;
};

} // namespace snake
