#pragma once

#include "diagnostic.h"

#include <map>

namespace snake {

/// Something that only one platform has to say of a program. Its id is what a child sends.
struct BoardNote
{
    /// `BoardWarning`, `PlatformRefuses` or `BoardFault`.
    Problem problem;
    QString (*words)(const Diagnostic &diagnostic);
};

using BoardNotes = std::map<QString, BoardNote>;

[[nodiscard]] BoardNotes scriptNotes();
[[nodiscard]] BoardNotes pageNotes();
[[nodiscard]] BoardNotes mediaNotes();
[[nodiscard]] BoardNotes microbitNotes();
[[nodiscard]] BoardNotes sketchNotes();
/// All of those.
[[nodiscard]] const BoardNotes &boardNotes();

/// An unknown id gives the general `Runtime`.
[[nodiscard]] Diagnostic noted(const QString &id, Span span, const QString &subject = {},
                               const QString &suggestion = {});
[[nodiscard]] QString wordNote(const Diagnostic &diagnostic);

} // namespace snake
