#pragma once

#include "owncourses.h"

namespace snake {

/// A file of an own course, as it is offered to someone who does not program.
struct EditableFile
{
    enum class Kind { Text, Program, Settings };

    QString path;
    Kind kind = Kind::Text;
    /// Its stage's title, or a name for the course as a whole.
    QString group;
    QString label;
    /// For a step's program, what the step starts from.
    QString programBefore;

    bool operator==(const EditableFile &) const = default;
};

/// In the order of the course, and in the current language. Pictures are left out.
[[nodiscard]] QList<EditableFile> editableFiles(const OwnCourse &own);

} // namespace snake
