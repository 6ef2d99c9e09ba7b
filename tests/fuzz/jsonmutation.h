#pragma once

#include <QByteArray>

namespace fuzz {

/// The JSON object with one value removed, repeated, lengthened or made awkward. Empty if the
/// input is no JSON object.
[[nodiscard]] QByteArray mutatedJson(const QByteArray &json, quint32 seed);

} // namespace fuzz
