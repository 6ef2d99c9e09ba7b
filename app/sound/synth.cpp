#include "sound/synth.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace snake {
namespace {

constexpr double rampSeconds = 0.003;
constexpr double peak = 14'000;
constexpr size_t mostPlannedNotes = 256;

} // namespace

void Synth::play(double hertz, double ms, double delayMs)
{
    const auto samples = [this](double time) { return std::llround(time * m_sampleRate / 1000); };
    const std::int64_t start = m_position + samples(delayMs);
    if (m_planned.size() == mostPlannedNotes)
        m_planned.pop_front();
    if (hertz <= 0 || hertz >= m_sampleRate / 2.0)
        m_planned.push_back({0, start, start});
    else
        m_planned.push_back(
            {hertz, start,
             ms > 0 ? start + samples(ms) : std::numeric_limits<std::int64_t>::max()});
}

void Synth::silence()
{
    m_planned.clear();
    m_note.end = m_position;
}

bool Synth::isSilent() const
{
    return m_planned.empty() && m_note.end <= m_position && m_level == 0;
}

void Synth::render(std::span<std::int16_t> samples)
{
    const double rampSamples = rampSeconds * m_sampleRate;
    for (std::int16_t &sample : samples) {
        for (; !m_planned.empty() && m_planned.front().start <= m_position; m_planned.pop_front()) {
            const Note &next = m_planned.front();
            m_note = {next.hertz > 0 ? next.hertz : m_note.hertz, next.start, next.end};
        }
        // Fading before the end keeps the length exact, and parts two notes of one pitch.
        const double wanted =
            m_volume * std::clamp(double(m_note.end - m_position) / rampSamples, 0.0, 1.0);
        m_level = std::clamp(wanted, m_level - 1 / rampSamples, m_level + 1 / rampSamples);

        // A third harmonic carries low notes on a laptop's speaker, and is softer than a square.
        m_phase = std::fmod(m_phase + 2 * std::numbers::pi * m_note.hertz / m_sampleRate,
                            2 * std::numbers::pi);
        const double overtone = 6 * m_note.hertz < m_sampleRate ? std::sin(3 * m_phase) / 4 : 0;
        sample = std::int16_t(peak * m_level * (std::sin(m_phase) + overtone));
        ++m_position;
    }
}

} // namespace snake
