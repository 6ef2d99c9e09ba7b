#pragma once

#include "result.h"

#include <QStringList>

namespace snake {

/// The names in a pasted list or a spreadsheet's CSV, first name first, in the list's order.
///
/// Cells may be divided by commas, semicolons or tabs. A title row in any of our languages says
/// which columns hold the names; without one, they are guessed, so let the teacher see the result
/// before it is used. Namesakes are all kept, and `ClassFolder` tells them apart.
///
/// Refuses a list with no names, with over `Roster::mostPupils`, or of over 1 MB.
Result<QStringList> namesFromText(const QString &text);
/// In any encoding that `decodeText` knows.
Result<QStringList> namesFromFile(const QString &path);

} // namespace snake
