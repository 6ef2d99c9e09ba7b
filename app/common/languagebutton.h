#pragma once

#include "common/settings.h"

#include <QToolButton>

namespace snake {

/// Switches the language at once, and remembers it.
void chooseLanguage(const QString &id, Settings &settings);

/// A globe with a menu of the languages.
[[nodiscard]] QToolButton *makeLanguageButton(Settings &settings);

} // namespace snake
