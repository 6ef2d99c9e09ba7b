#include "common/settings.h"

#include "language.h"

namespace snake {
namespace {

constexpr int settingsFormat = 1;
constexpr int defaultVolume = 50;
const QStringList colourWords{"light", "dark", "contrast"};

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

QList<KnownClass> Settings::classes() const
{
    const QStringList folders = m_file.value("taughtFolders").toStringList();
    const QStringList titles = m_file.value("taughtNames").toStringList();
    QList<KnownClass> classes;
    for (qsizetype index = 0; index < folders.size(); ++index) {
        if (!folders[index].isEmpty())
            classes << KnownClass{folders[index], titles.value(index, folders[index])};
    }
    return classes;
}

void Settings::setClasses(const QList<KnownClass> &classes)
{
    QStringList folders;
    QStringList titles;
    for (const KnownClass &known : classes) {
        folders << known.folder;
        titles << known.name;
    }
    store("taughtFolders", folders);
    store("taughtNames", titles);
}

Look Settings::look() const
{
    const QString second = m_file.value("secondLanguage").toString();
    return {Look::Colours(
                std::max<qsizetype>(0, colourWords.indexOf(m_file.value("colours").toString()))),
            std::clamp(m_file.value("zoom").toInt(), Look::smallestZoom, Look::largestZoom),
            m_file.value("easyReading").toBool(),
            m_file.value("calm").toBool(),
            m_file.value("readAloud").toBool(),
            languageIds().contains(second) ? second : QString()};
}

void Settings::setLook(const Look &look)
{
    store("colours", colourWords[int(look.colours)]);
    store("zoom", std::clamp(look.zoom, Look::smallestZoom, Look::largestZoom));
    store("easyReading", look.easyReading);
    store("calm", look.calm);
    store("readAloud", look.readAloud);
    store("secondLanguage", look.secondLanguage);
}

void Settings::store(const QString &key, const QVariant &value)
{
    m_file.setValue("format", settingsFormat);
    m_file.setValue(key, value);
}

} // namespace snake
