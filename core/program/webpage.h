#pragma once

#include <QJsonObject>

namespace snake {

/// A program for the canvas or browser board may be a whole HTML page.
struct WebPage
{
    /// The page with all but its scripts blanked, so that every position stays as it was.
    QString script;
    /// The canvas's `width` and `height`, and the elements' first `texts` by id.
    QJsonObject facts;

    /// A plain script comes back as it is.
    [[nodiscard]] static WebPage of(const QString &source);
};

} // namespace snake
