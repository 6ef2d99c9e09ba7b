#include "webpage.h"

#include <QRegularExpression>

namespace snake {

WebPage WebPage::of(const QString &source)
{
    if (!QStringView(source).trimmed().startsWith('<'))
        return {source, {}};

    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    WebPage page{source, {}};
    std::ranges::replace_if(
        page.script, [](QChar c) { return c != '\n'; }, QChar(' '));
    static const QRegularExpression opening("<script\\b[^>]{0,500}>", anyCase);
    for (auto tag = opening.match(source); tag.hasMatch();) {
        const qsizetype start = tag.capturedEnd();
        qsizetype end = source.indexOf("</script", start, Qt::CaseInsensitive);
        end = end < 0 ? source.size() : end;
        std::copy(source.begin() + start, source.begin() + end, page.script.begin() + start);
        page.script[start - 1] = ';';
        tag = opening.match(source, end);
    }

    for (const QString side : {"width", "height"}) {
        const QRegularExpression size("<canvas\\b[^>]{0,500}?\\s" + side + "\\s*=\\s*[\"']?(\\d+)",
                                      anyCase);
        if (const int pixels = size.match(source).captured(1).toInt(); pixels > 0)
            page.facts[side] = pixels;
    }
    static const QRegularExpression labelled(
        "\\sid\\s*=\\s*[\"']([\\w-]+)[\"'][^>]{0,500}>([^<]{1,200})<");
    QJsonObject texts;
    for (const QRegularExpressionMatch &match : labelled.globalMatch(source))
        texts[match.captured(1)] = match.captured(2).trimmed();
    page.facts["texts"] = texts;
    return page;
}

} // namespace snake
