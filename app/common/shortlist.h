#pragma once

#include <QStringList>

namespace snake {

/// The first of the names, with an ellipsis if there are more.
[[nodiscard]] inline QString shortList(const QStringList &names, qsizetype most)
{
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace snake
