#include "ids.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QSysInfo>

namespace snake {
namespace {

constexpr int idDigits = 12;

bool isHexadecimal(const QString &text, int digits)
{
    return text.size() == digits && std::ranges::all_of(text, [](QChar c) {
               return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
           });
}

} // namespace

QString newId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 16)
        .rightJustified(idDigits, '0')
        .right(idDigits);
}

bool isId(const QString &text)
{
    return isHexadecimal(text, idDigits);
}

QString newLaptopId(const QString &dataFolder)
{
    const QByteArray computer =
        QSysInfo::machineUniqueId() + (QSysInfo::machineHostName() + dataFolder).toUtf8();
    return QCryptographicHash::hash(computer, QCryptographicHash::Sha256).toHex().left(idDigits)
           + newId();
}

bool isLaptopId(const QString &text)
{
    return isHexadecimal(text, laptopIdDigits);
}

bool isSameComputer(const QString &laptop, const QString &other)
{
    return laptop.left(idDigits) == other.left(idDigits);
}

} // namespace snake
