#pragma once

#include <QJsonObject>

namespace snake {

/// A program for the canvas or browser board may be a whole HTML page.
struct WebPage
{
    /// The page with all but its scripts blanked, so that every position stays as it was. The
    /// handlers in attributes such as `onload` follow after its end.
    QString script;
    /// The canvas's `width` and `height`, the `elements` that have an id, and the style `rules`.
    QJsonObject facts;

    /// A plain script stays as it is.
    [[nodiscard]] static WebPage of(const QString &source);
};

} // namespace snake
