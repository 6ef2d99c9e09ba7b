#pragma once

#include "diskthread.h"

#include <QObject>

namespace snake {

/// A class that can be joined or opened.
struct FoundClass
{
    QString folder;
    QString name;

    bool operator==(const FoundClass &) const = default;
};

/// The class in that folder, and those in the folders directly under it, sorted by name. Those
/// in the bin are left out. Blocks.
[[nodiscard]] QList<FoundClass> classesAt(const QString &folder);

/// The folder that IT has set for every user of this computer; empty for none.
[[nodiscard]] QString systemSchoolFolder();

/// Follows the classes in a folder, without ever waiting for it.
class SchoolFolder : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Ends in `looked`, unless the folder hangs. An empty one has no classes.
    void look(const QString &folder);
    /// The same folder once more, unless it has not answered yet.
    void lookAgain();
    [[nodiscard]] QString folder() const { return m_folder; }
    [[nodiscard]] bool isLooking() const { return m_isLooking; }
    [[nodiscard]] bool isOutOfReach() const { return m_isOutOfReach; }
    [[nodiscard]] const QList<FoundClass> &classes() const { return m_classes; }

signals:
    void looked();

private:
    QString m_folder;
    QList<FoundClass> m_classes;
    bool m_isLooking = false;
    bool m_isOutOfReach = false;
    std::optional<DiskThread> m_thread;
};

} // namespace snake
