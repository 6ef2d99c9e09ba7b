#pragma once

#include <QObject>

class QTextToSpeech;

namespace snake {

/// Reads text aloud with one of the system's voices. No engine is started before it is needed.
class Narrator : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// False if the system has no voice for that language.
    bool say(const QString &text, const QString &language);
    void stop();

signals:
    void speakingChanged(bool speaking);

private:
    [[nodiscard]] QTextToSpeech *engineFor(const QString &language);

    QTextToSpeech *m_engine = nullptr;
    QString m_language;
};

} // namespace snake
