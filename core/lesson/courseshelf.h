#pragma once

#include "course.h"

#include <memory>

namespace snake {

/// The courses that are on offer. A built-in one is read when it is first asked for.
class CourseShelf
{
public:
    /// Never empty; the built-in courses come first.
    [[nodiscard]] QStringList ids() const;
    /// The first course, for an id that is not on the shelf.
    [[nodiscard]] std::shared_ptr<const Course> course(const QString &id) const;

private:
    mutable QMap<QString, std::shared_ptr<const Course>> m_builtIn;
};

} // namespace snake
