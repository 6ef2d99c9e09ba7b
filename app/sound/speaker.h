#pragma once

#include "common/settings.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <memory>

namespace snake {

/// Plays tones on the default audio device. Having none is an ordinary case: it then does nothing.
/// The device is held only while there is something to hear.
class Speaker : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(Settings &settings);
    ~Speaker() override;

    /// 0 Hz is silence; 0 ms lasts until the next tone.
    void play(int hertz, double ms);
    void silence();
    /// Whether a tone that has been asked for is still due to be heard, device or not.
    [[nodiscard]] bool isSounding() const { return !m_soundEnds.hasExpired(); }

    [[nodiscard]] int volume() const { return m_settings.volume(); }
    void setVolume(int volume);
    [[nodiscard]] bool isMuted() const { return m_silenced || m_settings.muted(); }
    void setMuted(bool muted);
    /// The teacher's mute: it is not remembered, and `setMuted` does not lift it.
    void setSilenced(bool silenced);

signals:
    void settingsChanged();

private:
    class Output;

    Settings &m_settings;
    std::unique_ptr<Output> m_output;
    QDeadlineTimer m_soundEnds{0};
    QTimer m_release;
    bool m_silenced = false;
};

} // namespace snake
