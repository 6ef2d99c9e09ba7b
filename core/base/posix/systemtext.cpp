#include "systemtext.h"

#include <QStringDecoder>

namespace snake {

std::optional<QString> decodeBytes(const QByteArray &bytes, const QByteArray &encoding)
{
    QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

} // namespace snake
