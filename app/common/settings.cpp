#include "common/settings.h"

#include "common/inifile.h"
#include "language.h"
#include "savefile.h"
#include "schoolfolder.h"
#include "systemfiles.h"

#include <QFile>

namespace snake {
namespace {

constexpr int settingsFormat = 1;
constexpr int reserveBytes = 16 * 1024;
constexpr int defaultVolume = 50;
constexpr int sliderRestMs = 500;
const QStringList colourWords{"light", "dark", "contrast"};

} // namespace

Settings::Settings(const QString &dataFolder)
    : m_dataFolder(dataFolder), m_values(readIniFile(path()))
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(sliderRestMs);
    connect(&m_saveSoon, &QTimer::timeout, this, &Settings::save);
}

Settings::~Settings()
{
    if (m_saveSoon.isActive())
        save();
}

WorkPlaces Settings::workPlaces() const
{
    return {WorkFolder(m_dataFolder + "/work"), m_values.value("workFolder").toString(),
            m_values.value("earlierWorkFolders").toStringList()};
}

void Settings::setWorkPlaces(const WorkPlaces &places)
{
    deleteFile(reservePath());
    store({{"workFolder", places.chosen()}, {"earlierWorkFolders", places.earlier()}});
}

QString Settings::language() const
{
    const QString id = m_values.value("language").toString();
    return languageIds().contains(id) ? id : QString();
}

int Settings::volume() const
{
    bool valid = false;
    const int volume = m_values.value("volume").toInt(&valid);
    return valid ? std::clamp(volume, 0, 100) : defaultVolume;
}

void Settings::setVolume(int volume)
{
    remember({{"volume", volume}});
    m_saveSoon.start();
}

QList<KnownClass> Settings::classes() const
{
    const QStringList folders = m_values.value("taughtFolders").toStringList();
    const QStringList titles = m_values.value("taughtNames").toStringList();
    const QStringList pins = m_values.value("taughtPins").toStringList();
    QList<KnownClass> classes;
    for (qsizetype index = 0; index < folders.size(); ++index) {
        if (!folders[index].isEmpty())
            classes << KnownClass{folders[index], titles.value(index, folders[index]),
                                  pins.value(index)};
    }
    return classes;
}

void Settings::setClasses(const QList<KnownClass> &classes)
{
    QStringList folders;
    QStringList titles;
    QStringList pins;
    for (const KnownClass &known : classes) {
        folders << known.folder;
        titles << known.name;
        pins << known.pin;
    }
    store({{"taughtFolders", folders}, {"taughtNames", titles}, {"taughtPins", pins}});
}

std::optional<KnownClass> Settings::recentlyJoined() const
{
    constexpr qint64 schoolDay = 8 * 3600;
    const QStringList parts = m_values.value("lastJoined").toStringList();
    const qint64 ago = QDateTime::currentSecsSinceEpoch() - parts.value(3).toLongLong();
    if (ago < 0 || ago > schoolDay)
        return std::nullopt;
    return KnownClass{parts.value(0), parts.value(1), parts.value(2)};
}

void Settings::noteJoined(const KnownClass &joined)
{
    store({{"lastJoined", QStringList{joined.folder, joined.name, joined.pin,
                                      QString::number(QDateTime::currentSecsSinceEpoch())}}});
}

void Settings::keep(const QString &classId)
{
    if (!keeps(classId))
        store({{"keptClasses", m_values.value("keptClasses").toStringList() << classId}});
}

QString Settings::schoolFolder() const
{
    const QString set = systemSchoolFolder();
    return set.isEmpty() ? m_values.value("schoolFolder").toString() : set;
}

Look Settings::look() const
{
    const QString second = m_values.value("secondLanguage").toString();
    return {Look::Colours(
                std::max<qsizetype>(0, colourWords.indexOf(m_values.value("colours").toString()))),
            std::clamp(m_values.value("zoom").toInt(), Look::smallestZoom, Look::largestZoom),
            m_values.value("easyReading").toBool(),
            m_values.value("calm").toBool(),
            m_values.value("readAloud").toBool(),
            languageIds().contains(second) ? second : QString(),
            m_values.value("englishBlocks").toBool()};
}

void Settings::setLook(const Look &look)
{
    store({{"colours", colourWords[int(look.colours)]},
           {"zoom", std::clamp(look.zoom, Look::smallestZoom, Look::largestZoom)},
           {"easyReading", look.easyReading},
           {"calm", look.calm},
           {"readAloud", look.readAloud},
           {"secondLanguage", look.secondLanguage},
           {"englishBlocks", look.englishBlocks}});
}

void Settings::remember(const QVariantMap &changes)
{
    m_values.insert(changes);
    m_unsaved.insert(changes);
}

void Settings::store(const QVariantMap &changes)
{
    remember(changes);
    save();
}

void Settings::save()
{
    m_saveSoon.stop();
    QVariantMap values = readIniFile(path());
    values.insert(m_unsaved);
    values["format"] = settingsFormat;
    const std::optional<Error> error = writeIniFile(path(), values);
    if (!error)
        m_unsaved.clear();
    if (!error && !QFile::exists(reservePath()))
        std::ignore = createFile(reservePath(), QByteArray(reserveBytes, '.'));
    const QString trouble = error ? error->message : QString();
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

} // namespace snake
