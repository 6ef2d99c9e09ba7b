#pragma once

#include <QList>
#include <QStringList>

namespace snake {

/// One of the languages that Snake School speaks.
struct Language
{
    QString id;
    QString nativeName;
    /// Its lower-case letters beyond ASCII, and the Windows code page that holds them.
    QString letters;
    const char *codePage;
};

/// English first.
[[nodiscard]] const QList<Language> &languages();
[[nodiscard]] QStringList languageIds();

/// The first of the locale names (`nn-NO`, `de_AT`) that we have a language for, or English.
[[nodiscard]] QString languageFor(const QStringList &localeNames);

/// Switches every `tr` and the default locale. Needs an application object.
void setLanguage(const QString &id);
[[nodiscard]] QString currentLanguage();

} // namespace snake
