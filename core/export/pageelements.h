#pragma once

#include <QStringList>

namespace snake {

/// The ids of the elements that a canvas program counts on.
struct PageElements
{
    QString canvas = "game";
    QStringList others;
};

/// `source` must be valid JavaScript.
[[nodiscard]] PageElements findPageElements(const QString &source);

} // namespace snake
