#pragma once

#include "result.h"

#include <QStringList>

#include <optional>

namespace snake {

/// The names in a pasted list or a spreadsheet's CSV, first name first, in the list's order.
///
/// Cells may be divided by commas, semicolons or tabs. A title row in any of our languages says
/// which columns hold the names; without one, they are guessed, so let the teacher see the result
/// before it is used. Namesakes are all kept, and `ClassFolder` tells them apart.
struct NameList
{
    QStringList names;
    /// Whether each cell was taken for a pupil. Nothing if the list cannot be read both ways.
    std::optional<bool> severalALine;
    /// The text has U+FFFD in a name, where the file had a byte that is no letter.
    [[nodiscard]] bool hasLostLetters() const;

    /// `severalALine` overrules the guess. Refuses a list with no names, with over
    /// `Roster::mostPupils`, or of over 1 MB.
    static Result<NameList> fromText(const QString &text, std::optional<bool> severalALine = {});
    /// A file's bytes, for `encodingOf` and `decodeTextAs`. Refuses what is not text.
    static Result<QByteArray> bytesOf(const QString &path);
};

/// By the guesses alone.
Result<QStringList> namesFromText(const QString &text);
Result<QStringList> namesFromFile(const QString &path);

} // namespace snake
