#include "sound/narrator.h"

#ifdef QT_TEXTTOSPEECH_LIB
#include <QTextToSpeech>

#include <memory>

namespace snake {

bool Narrator::say(const QString &text, const QString &language)
{
    if (!m_engine || language != m_language) {
        delete m_engine;
        m_engine = engineFor(language);
        m_language = language;
    }
    if (m_engine)
        m_engine->say(text);
    return m_engine && m_engine->state() != QTextToSpeech::Error;
}

void Narrator::stop()
{
    if (m_engine && m_engine->state() == QTextToSpeech::Speaking)
        m_engine->stop();
}

QTextToSpeech *Narrator::engineFor(const QString &language)
{
    for (const QString &name : QTextToSpeech::availableEngines()) {
        auto engine = std::make_unique<QTextToSpeech>(name);
        const QList<QLocale> locales = engine->availableLocales();
        const auto locale =
            std::ranges::find(locales, QLocale(language).language(), &QLocale::language);
        if (engine->state() == QTextToSpeech::Error || locale == locales.end())
            continue;
        engine->setLocale(*locale);
        engine->setParent(this);
        connect(engine.get(), &QTextToSpeech::stateChanged, this,
                [this](QTextToSpeech::State state) {
                    emit speakingChanged(state == QTextToSpeech::Speaking);
                });
        return engine.release();
    }
    return nullptr;
}

} // namespace snake

#else

// A Qt without its speech module has no voices.
bool snake::Narrator::say(const QString & /*text*/, const QString & /*language*/)
{
    return false;
}

void snake::Narrator::stop() {}

#endif
