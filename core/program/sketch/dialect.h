#pragma once

#include <QStringList>

namespace snake::sketch {

/// A sketch in C++ that means on this computer what the sketch means on the board.
struct Dialect
{
    /// Everything is where it was: `long` has become `int`, and the known `#include`s spaces.
    QString code;
    QStringList headers;
    /// Declares the constants such as `B0101` that the sketch uses.
    QString binaryConstants;
};

[[nodiscard]] Dialect toHostDialect(const QString &source);

} // namespace snake::sketch
