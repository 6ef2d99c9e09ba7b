#pragma once

#include <QVariantList>

namespace snake {

/// A CSV file that Excel opens by a double click, whatever the computer's locale: UTF-16LE with a
/// byte order mark, and tabs. In any other encoding Excel splits at the locale's list separator.
///
/// A text that a spreadsheet would take for a formula, a number, a date or a truth value gets an
/// apostrophe in front, since quotes alone do not stop that.
[[nodiscard]] QByteArray spreadsheetCsv(const QList<QVariantList> &rows);

} // namespace snake
