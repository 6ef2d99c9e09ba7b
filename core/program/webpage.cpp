#include "webpage.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace snake {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr qsizetype mostElements = 200;
constexpr qsizetype mostRules = 500;

/// Blanks a stretch of `text` but for its line ends.
void blankOut(QString &text, qsizetype start, qsizetype end)
{
    std::replace_if(
        text.begin() + start, text.begin() + end, [](QChar c) { return c != '\n'; }, QChar(' '));
}

/// Where the content of each such element begins and ends.
QList<std::pair<qsizetype, qsizetype>> contentsOf(const QString &tag, const QString &html)
{
    const QRegularExpression opening('<' + tag + "\\b[^>]{0,500}>", anyCase);
    QList<std::pair<qsizetype, qsizetype>> contents;
    // A new search from each end would check the encoding of all the rest again.
    for (const QRegularExpressionMatch &match : opening.globalMatch(html)) {
        if (!contents.isEmpty() && match.capturedStart() < contents.last().second)
            continue;
        const qsizetype end = html.indexOf("</" + tag, match.capturedEnd(), Qt::CaseInsensitive);
        contents.append({match.capturedEnd(), end < 0 ? html.size() : end});
    }
    return contents;
}

QString withoutComments(QString text, const QString &open, const QString &close)
{
    for (qsizetype start = text.indexOf(open); start >= 0; start = text.indexOf(open, start)) {
        const qsizetype end = text.indexOf(close, start + open.size());
        if (end < 0)
            break;
        blankOut(text, start, end + close.size());
    }
    return text;
}

/// Rules inside `@media` and its like are left out.
QJsonArray styleRules(const QString &markup)
{
    QJsonArray rules;
    for (const auto &[start, end] : contentsOf("style", markup)) {
        int depth = 0;
        for (const QString &piece :
             withoutComments(markup.sliced(start, end - start), "/*", "*/").split('}')) {
            const QStringList parts = piece.split('{');
            if (depth == 0 && parts.size() == 2 && rules.size() < mostRules)
                rules << QJsonArray{parts[0].trimmed(), parts[1]};
            depth = std::max(0, depth + int(parts.size()) - 2);
        }
    }
    return rules;
}

QMap<QString, QString> attributesIn(const QString &text)
{
    static const QRegularExpression attribute(
        R"x(([\w-]+)(?:\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s"']+)))?)x");
    QMap<QString, QString> attributes;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(text))
        attributes[match.captured(1).toLower()] = match.captured(2);
    return attributes;
}

/// Statements that set an element's handlers, such as `onclick="start()"`.
QString handlerScript(const QString &owner, const QMap<QString, QString> &attributes)
{
    QString script;
    for (const auto &[name, code] : attributes.asKeyValueRange()) {
        if (QStringList{"onload", "onclick", "onkeydown", "onkeyup", "onkeypress"}.contains(name))
            script += QString("\n;%1.%2 = function (event) {%3\n}").arg(owner, name, code);
    }
    return script;
}

void readElements(const QString &markup, WebPage &page)
{
    static const QRegularExpression opening(
        R"x(<(\w+)((?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,500}+)>([^<]{0,200}))x");
    // The browser board brings the cells of its grid.
    static const QRegularExpression wantedId(R"(^(?!r\d+c\d+$)[\w-]+$)");
    static const QStringList unseen{"audio", "iframe", "img", "link", "script", "style", "video"};
    QJsonArray elements;
    QJsonArray rules = styleRules(markup);
    for (const QRegularExpressionMatch &match : opening.globalMatch(markup)) {
        const QString tag = match.captured(1).toLower();
        const QMap<QString, QString> attributes = attributesIn(match.captured(2));
        for (const QString side : {"width", "height"}) {
            const int pixels = attributes[side].remove("px").toInt();
            if (tag == "canvas" && pixels > 0 && !page.facts.contains(side))
                page.facts[side] = pixels;
        }
        QString id = attributes["id"];
        if (tag == "body") {
            page.script += handlerScript("window", attributes);
            rules << QJsonArray{tag, attributes["style"]};
            continue;
        }
        if (id.isEmpty() && (tag == "canvas" || attributes.contains("onclick")))
            id = tag + '-' + QString::number(elements.size());
        if (!wantedId.match(id).hasMatch() || unseen.contains(tag)
            || elements.size() >= mostElements)
            continue;
        elements << QJsonObject{{"id", id},
                                {"tag", tag},
                                {"className", attributes["class"]},
                                {"text", match.captured(3).trimmed()}};
        if (attributes.contains("style"))
            rules << QJsonArray{'#' + id, attributes["style"]};
        page.script += handlerScript("document.getElementById('" + id + "')", attributes);
    }
    page.facts["elements"] = elements;
    page.facts["rules"] = rules;
}

/// A script that looks up no element can reach its canvas only by the id as a global variable.
QJsonObject impliedFacts(const QString &script)
{
    static const QRegularExpression drawnOn(R"((?<![\w.$])(\w{1,60})\.getContext\b)");
    const QString id = drawnOn.match(script).captured(1);
    if (id.isEmpty() || script.contains("document.getElement") || script.contains("querySelector")
        || script.contains("createElement"))
        return {};
    return {{"elements", QJsonArray{QJsonObject{
                             {"id", id}, {"tag", "canvas"}, {"className", ""}, {"text", ""}}}}};
}

} // namespace

WebPage WebPage::of(const QString &source)
{
    if (!QStringView(source).trimmed().startsWith('<'))
        return {source, impliedFacts(source)};

    WebPage page{.script = source};
    blankOut(page.script, 0, source.size());
    QString markup = withoutComments(source, "<!--", "-->");
    for (const auto &[start, end] : contentsOf("script", markup)) {
        std::copy(source.begin() + start, source.begin() + end, page.script.begin() + start);
        page.script[start - 1] = ';';
        blankOut(markup, start, end);
    }
    readElements(markup, page);
    return page;
}

} // namespace snake
