#pragma once

#include "course.h"

#include <QObject>

#include <memory>

namespace snake {

/// The courses that are on offer. A built-in one is read when it is first asked for.
class CourseShelf : public QObject
{
    Q_OBJECT

public:
    /// Never empty; the built-in courses come first.
    [[nodiscard]] QStringList ids() const;
    /// The first course, for an id that is not on the shelf.
    [[nodiscard]] std::shared_ptr<const Course> course(const QString &id) const;

signals:
    /// A course has come, gone or been edited.
    void changed();

private:
    mutable QMap<QString, std::shared_ptr<const Course>> m_builtIn;
};

} // namespace snake
