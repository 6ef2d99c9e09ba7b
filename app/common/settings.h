#pragma once

#include "common/look.h"

#include <QSettings>

namespace snake {

/// A class that the teacher has opened on this computer.
struct KnownClass
{
    QString folder;
    QString name;
};

/// What this computer remembers for whoever sits at it. A missing or damaged value is the default.
class Settings
{
public:
    explicit Settings(const QString &dataFolder);

    [[nodiscard]] QString dataFolder() const { return m_dataFolder; }

    [[nodiscard]] QString workFolder() const
    {
        return m_file.value("workFolder", m_dataFolder + "/work").toString();
    }
    void setWorkFolder(const QString &path) { store("workFolder", path); }

    /// Empty until one has been picked.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString &id) { store("language", id); }

    /// From 0 to 100.
    [[nodiscard]] int volume() const;
    void setVolume(int volume) { store("volume", volume); }
    [[nodiscard]] bool muted() const { return m_file.value("muted").toBool(); }
    void setMuted(bool muted) { store("muted", muted); }

    /// Whose work was open last.
    [[nodiscard]] QStringList names() const { return m_file.value("names").toStringList(); }
    void setNames(const QStringList &names) { store("names", names); }

    /// The one that was open last is first.
    [[nodiscard]] QList<KnownClass> classes() const;
    void setClasses(const QList<KnownClass> &classes);

    [[nodiscard]] Look look() const;
    void setLook(const Look &look);

    [[nodiscard]] QByteArray geometry() const { return m_file.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray &geometry) { store("geometry", geometry); }

private:
    void store(const QString &key, const QVariant &value);

    QString m_dataFolder;
    QSettings m_file;
};

} // namespace snake
