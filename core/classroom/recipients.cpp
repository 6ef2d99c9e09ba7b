#include "recipients.h"

#include <QRegularExpression>

namespace snake {

QStringList recipientsIn(const QString &text)
{
    static const QRegularExpression fieldName(R"(\A\s*\p{L}{2,10}:)");
    static const QRegularExpression recipient(
        R"re([\s,;]*+(?:([^\s<>@,;"]++)@[^\s<>@,;"]++)re"
        R"re(|(?:"([^"\n]*+)"\s*+|([^<>@;\t\n]*+))<([^\s<>@]++)@[^\s<>]++>)[\s,;]*+)re");
    enum Part { BareAddress = 1, QuotedName, PlainName, Address };

    QStringList people;
    for (qsizetype at = fieldName.match(text).capturedLength(); at < text.size();) {
        const auto match = recipient.match(text, at, QRegularExpression::NormalMatch,
                                           QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return {};
        const QString name = (match.captured(QuotedName) + match.captured(PlainName)).simplified();
        people << (name.isEmpty() ? match.captured(BareAddress) + match.captured(Address)
                                  : name.section('@', 0, 0));
        at = match.capturedEnd();
    }
    return people;
}

} // namespace snake
