#pragma once

#include <QString>

namespace snake {

/// Twelve random hexadecimal digits: the id of a class or a pupil.
[[nodiscard]] QString newId();
/// Nothing else from a class folder may become part of a path.
[[nodiscard]] bool isId(const QString &text);

constexpr int laptopIdDigits = 24;

/// Names one run of the app in the class folder. Its second half is drawn anew each time, so
/// cloned disks, roaming profiles and two windows never write to one file.
[[nodiscard]] QString newLaptopId(const QString &dataFolder);
[[nodiscard]] bool isLaptopId(const QString &text);
/// Whether one is probably an earlier run of the other. Good only for tidying up.
[[nodiscard]] bool isSameComputer(const QString &laptop, const QString &other);

} // namespace snake
