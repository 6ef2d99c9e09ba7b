#include "systemtext.h"

#include <QStringDecoder>

#include <qt_windows.h>

namespace snake {

// Qt knows code pages only through ICU, which would add 30 MB.
std::optional<QString> decodeBytes(const QByteArray &bytes, const QByteArray &encoding)
{
    QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
    if (decoder.isValid())
        return decoder(bytes);
    const UINT page = encoding.toLower().replace("windows-", "").toUInt();
    if (!IsValidCodePage(page))
        return std::nullopt;
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(page, 0, bytes.constData(), int(bytes.size()),
                                    reinterpret_cast<wchar_t *>(text.data()), int(text.size())));
    return text;
}

} // namespace snake
