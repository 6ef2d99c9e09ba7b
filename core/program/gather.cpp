#include "gather.h"

#include "assetcheck.h"
#include "compiler.h"
#include "modules.h"
#include "pagelinks.h"
#include "savedpage.h"
#include "sketch/ownheaders.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace snake {
namespace {

/// The folder may be all of someone's downloads.
constexpr qsizetype mostSearchedEntries = 5000;

/// The files in a program's folder and below it, by their paths from there.
class ProgramFolder
{
public:
    explicit ProgramFolder(const QString &program)
        : m_folder(QFileInfo(program).absoluteDir().canonicalPath())
    {
    }

    /// Empty unless the address is that of a file within the folder.
    [[nodiscard]] QString find(const QString &address) const
    {
        const QUrl url(QString(address).replace('\\', '/'));
        if (!url.isRelative() || !url.host().isEmpty())
            return {};
        // A page that was written for a web server names its own folder as `/`.
        const QString name = QDir::cleanPath("./" + url.path());
        return holds(name) ? name : QString();
    }

    [[nodiscard]] QString pathOf(const QString &name) const { return m_folder.filePath(name); }

    /// The nearest first.
    [[nodiscard]] QStringList assetNames() const
    {
        QStringList names;
        QStringList folders{""};
        for (qsizetype entries = 0; !folders.isEmpty() && entries < mostSearchedEntries;) {
            const QString folder = folders.takeFirst();
            for (const QFileInfo &entry :
                 QDir(pathOf(folder)).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
                const QString name = folder + entry.fileName();
                if (entry.isDir() && !isLink(entry.filePath())
                    && entry.fileName() != "node_modules")
                    folders << name + '/';
                else if (isAssetName(name) && holds(name))
                    names << name;
                ++entries;
            }
        }
        return names;
    }

private:
    [[nodiscard]] bool holds(const QString &name) const
    {
        const QFileInfo file(pathOf(name));
        // The way to another drive is a whole path.
        const QString way = m_folder.relativeFilePath(file.canonicalFilePath());
        return file.isFile() && !way.startsWith("../") && QDir::isRelativePath(way);
    }

    QDir m_folder;
};

/// A style sheet names its pictures from its own folder.
QString seenFromPage(const QString &style, const QString &name)
{
    static const QRegularExpression address(R"(url\(\s*+["']?+\K(?![\w+.-]+:|[/#])[^"')\n]+)");
    const QString folder = name.left(name.lastIndexOf('/') + 1);
    QString moved;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : address.globalMatch(style)) {
        moved += style.sliced(copied, match.capturedStart() - copied)
                 + QDir::cleanPath(folder + match.captured());
        copied = match.capturedEnd();
    }
    moved += style.sliced(copied);
    return moved.replace("</style", R"(<\/style)", Qt::CaseInsensitive);
}

/// `originOfLine` counts on this form.
QString inlined(const PageLink &link, const QString &name, const QString &text)
{
    return QString("<%1%2 data-file=\"%3\">\n%4\n</%1>")
        .arg(link.isScript ? "script" : "style", link.isModule ? " type=\"module\"" : "",
             name.toHtmlEscaped(), link.isScript ? safeInPage(text) : seenFromPage(text, name));
}

FileError tooLarge()
{
    return {Diagnostic{Problem::TooLarge}.message(), true};
}

Result<QString, FileError> joinedScript(const QString &path, const QString &script, bool isForPage)
{
    const Result<QString> joined = withModulesJoined(path, script, isForPage);
    if (!joined)
        return FileError{joined.error().message};
    if (joined->toUtf8().size() > maximumProgramBytes)
        return tooLarge();
    return *joined;
}

Result<QString, FileError> withLinkedFiles(const QString &page, const ProgramFolder &folder)
{
    QString whole;
    QString deferred;
    qsizetype copied = 0;
    for (const PageLink &link : linksOf(page)) {
        const QString name = folder.find(link.address);
        if (name.isEmpty() || link.isJQuery())
            continue;
        auto text = readProgram(folder.pathOf(name));
        if (text && link.isModule)
            text = joinedScript(folder.pathOf(name), *text, true);
        if (!text)
            return FileError{text.error().message, text.error().tooLarge};
        whole += page.sliced(copied, link.start - copied);
        (link.isDeferred ? deferred : whole) += inlined(link, name, *text);
        whole += QString(page.sliced(link.start, link.length).count('\n'), '\n');
        copied = link.start + link.length;
        if (whole.size() + deferred.size() > maximumProgramBytes)
            break;
    }
    const qsizetype bodyEnd = page.lastIndexOf("</body", -1, Qt::CaseInsensitive);
    const qsizetype end = bodyEnd >= copied ? bodyEnd : page.size();
    whole += page.sliced(copied, end - copied) + deferred + page.sliced(end);
    if (whole.toUtf8().size() > maximumProgramBytes)
        return tooLarge();
    return whole;
}

bool namesOutright(const QString &source, const QString &name)
{
    return source.contains(name) || source.contains(QString(name).replace(' ', "%20"))
           || source.contains(QString(name).replace('/', '\\'));
}

/// As in `"img/" + fruit + ".png"`. Other people's pictures must not travel with a game, so the
/// source has to hold some part of the name.
bool mayWorkOut(const QString &source, const QString &name)
{
    const QFileInfo file(name);
    const auto holds = [&source](const QString &pattern, const QString &part) {
        return source.contains(QRegularExpression(pattern.arg(QRegularExpression::escape(part))));
    };
    static const QRegularExpression number(R"([-_ ]?\d+$)");
    const QString stem = file.completeBaseName().remove(number);
    const bool endsFreely = holds(R"(["'`}]\.%1["'`)])", file.suffix());
    if (file.path() != "." && holds(R"(%1/[\w-]*(["'`]|\$\{))", file.path()))
        return endsFreely || source.contains(file.fileName());
    return endsFreely && file.path() == "." && !stem.isEmpty()
           && holds(R"(["'`/]%1[-_ ]?["'`$])", stem);
}

Result<Assets, FileError> assetsFor(const QString &source, const ProgramFolder &folder)
{
    Assets assets;
    if (std::ranges::none_of(assetEndings(), [&source](const QString &ending) {
            return source.contains('.' + ending, Qt::CaseInsensitive);
        }))
        return assets;
    const QStringList names = folder.assetNames();
    for (const auto isWanted : {namesOutright, mayWorkOut}) {
        for (const QString &name : names) {
            if (assets.contains(name) || !isWanted(source, name))
                continue;
            QFile file(folder.pathOf(name));
            const QByteArray bytes =
                file.open(QIODevice::ReadOnly) ? file.read(mostAssetBytes + 1) : QByteArray();
            const std::optional<Error> refusal = whyNotAdded(assets, name, bytes);
            if (!refusal)
                assets[name] = bytes;
            // A browser goes on without a damaged file, and the run names it if it is used.
            else if (isWanted == namesOutright
                     && (bytes.size() > mostAssetBytes || kindOf(bytes)
                         || isTooLargeAPicture(bytes)))
                return FileError{refusal->message};
        }
    }
    return assets;
}

} // namespace

Result<ProgramFiles, FileError> gatherProgram(const Board &board, const QString &path)
{
    if (const auto bytes = readFile(path, board.takesWebPages ? largestSavedPage : 0);
        bytes && isSavedPage(*bytes)) {
        const Result<ProgramFiles> saved =
            unpackSavedPage(decodeTextAs(*bytes, "UTF-8").value_or(QString()));
        if (!saved)
            return FileError{saved.error().message};
        if (saved->source.toUtf8().size() > maximumProgramBytes)
            return tooLarge();
        return *saved;
    }
    auto source = readProgram(path);
    if (!source)
        return source.error();
    const ProgramFolder folder(path);
    if (board.syntax == Syntax::Cpp) {
        source = sketch::withOwnHeaders(*source, [&folder](const QString &address) {
            const QString name = folder.find(address);
            return name.isEmpty() ? name : folder.pathOf(name);
        });
    } else if (!board.takesWebPages && board.syntax == Syntax::JavaScript) {
        source = joinedScript(path, *source, false);
    } else if (board.takesWebPages && QStringView(*source).trimmed().startsWith('<')) {
        source = withLinkedFiles(*source, folder);
    }
    if (!source)
        return source.error();
    if (!board.takesWebPages)
        return ProgramFiles{*source};
    const auto assets = assetsFor(*source, folder);
    if (!assets)
        return assets.error();
    return ProgramFiles{*source, *assets};
}

FileLine originOfLine(const QString &source, int line)
{
    static const QRegularExpression opening(
        R"x(<(script|style)(?: type="module")? data-file="([^"]+)">$)x");
    if (const std::optional<FileLine> inSketch = sketch::originInSketch(source, line))
        return *inSketch;
    FileLine place;
    int pageLine = 0;
    QString endTag;
    for (const QString &text : source.split('\n').mid(0, line)) {
        if (endTag.isEmpty() || text.startsWith(endTag)) {
            // The end tag shares the page's line with the start tag.
            place = {.line = endTag.isEmpty() ? ++pageLine : pageLine};
            const QRegularExpressionMatch match = opening.match(text);
            endTag = match.hasMatch() ? "</" + match.captured(1) : QString();
            place.file = match.captured(2);
            if (match.hasMatch())
                place.line = 0;
        } else {
            ++place.line;
        }
    }
    return place.line > 0 ? place : FileLine{.line = pageLine};
}

QString messageAtOrigin(const QString &source, Diagnostic diagnostic)
{
    const FileLine origin = originOfLine(source, diagnostic.span.line);
    diagnostic.span.line = origin.line;
    return (origin.file.isEmpty() ? "" : origin.file + ": ") + diagnostic.fullMessage();
}

} // namespace snake
