#pragma once

#include <QStringList>

namespace snake {

/// The people in what was copied from an e-mail's To field, such as `Ida Berg <ida@example.org>;
/// Ola <ola@example.org>`. One who has only an address is called by its first part. Empty for any
/// other text.
[[nodiscard]] QStringList recipientsIn(const QString &text);

} // namespace snake
