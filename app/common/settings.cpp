#include "common/settings.h"

#include "language.h"

namespace snake {
namespace {

constexpr int settingsFormat = 1;
constexpr int defaultVolume = 50;

} // namespace

Settings::Settings(const QString &dataFolder)
    : m_dataFolder(dataFolder), m_file(dataFolder + "/settings.ini", QSettings::IniFormat)
{
}

QString Settings::language() const
{
    const QString id = m_file.value("language").toString();
    return languageIds().contains(id) ? id : QString();
}

int Settings::volume() const
{
    bool valid = false;
    const int volume = m_file.value("volume").toInt(&valid);
    return valid ? std::clamp(volume, 0, 100) : defaultVolume;
}

void Settings::store(const QString &key, const QVariant &value)
{
    m_file.setValue("format", settingsFormat);
    m_file.setValue(key, value);
}

} // namespace snake
