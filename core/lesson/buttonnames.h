#pragma once

#include <QString>

// Lessons name a button as `{button:next}`, and the window labels it from the same table, so a
// lesson cannot name a button wrongly in any language.

namespace snake {

/// Translated; empty for an unknown id.
[[nodiscard]] QString buttonName(const QString &id);

/// Replaces each placeholder by the button's name in bold.
[[nodiscard]] QString withButtonNames(QString markdown);

/// A short piece of a lesson's Markdown as one line for a label: buttons by name, and no marks.
[[nodiscard]] QString plainText(const QString &markdown);

} // namespace snake
