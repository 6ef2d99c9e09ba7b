#pragma once

#include <QString>

#include <optional>

namespace snake {

/// Takes a form of Unicode, or a code page such as `windows-1252`; nothing for an unknown name.
[[nodiscard]] std::optional<QString> decodeBytes(const QByteArray &bytes,
                                                 const QByteArray &encoding);

} // namespace snake
