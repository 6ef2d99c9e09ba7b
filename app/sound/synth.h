#pragma once

#include <cstdint>
#include <deque>
#include <span>

namespace snake {

/// A one-voice synthesiser. The wave keeps its phase and the loudness moves by short ramps, so
/// nothing that it is asked to do makes a click.
class Synth
{
public:
    explicit Synth(int sampleRate) : m_sampleRate(sampleRate) {}

    /// Starts a tone, in place of the one before, `delayMs` after the next sample to be rendered.
    /// 0 Hz is silence; 0 ms lasts until the next tone.
    void play(double hertz, double ms, double delayMs = 0);
    void silence();
    /// From 0 to 1.
    void setVolume(double volume) { m_volume = volume; }

    void render(std::span<std::int16_t> samples);
    [[nodiscard]] bool isSilent() const;
    /// How much has been rendered.
    [[nodiscard]] double positionMs() const { return 1000.0 * double(m_position) / m_sampleRate; }

private:
    struct Note
    {
        double hertz = 0;
        std::int64_t start = 0;
        std::int64_t end = 0;
    };

    int m_sampleRate;
    double m_volume = 1;
    std::int64_t m_position = 0;
    std::deque<Note> m_planned;
    Note m_note;
    double m_phase = 0;
    double m_level = 0;
};

} // namespace snake
