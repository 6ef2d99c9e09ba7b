#include "modules.h"

#include "childprocess.h"
#include "systemprocess.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace snake {
namespace {

/// Translates why a program's files cannot be joined.
struct Modules
{
    Q_DECLARE_TR_FUNCTIONS(Modules)
};

} // namespace

Result<QString> withModulesJoined(const QString &path, const QString &source, bool isForPage)
{
    static const QRegularExpression link(R"(^[ \t]*import[\s{*"']|\brequire\(\s*["']\.\.?/)",
                                         QRegularExpression::MultilineOption);
    if (!source.contains(link))
        return source;

    // From the program's own folder, since esbuild writes each file's path into the script.
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    QProcess esbuild;
    inheritNoFiles(esbuild);
    esbuild.setWorkingDirectory(file.path());
    esbuild.start(findProgram("esbuild"),
                  {"./" + file.fileName(), "--bundle", "--platform=node", "--packages=external",
                   isForPage ? "--format=esm" : "--format=cjs", "--charset=utf8",
                   "--tree-shaking=false", "--log-level=error", "--log-limit=1"});
    if (!esbuild.waitForFinished() || esbuild.exitStatus() != QProcess::NormalExit)
        return source;

    if (esbuild.exitCode() != 0) {
        static const QRegularExpression place(R"(\[ERROR\] .*\s+(.+):(\d+):\d+:)");
        const QRegularExpressionMatch match = place.match(esbuild.readAllStandardError());
        if (!match.hasMatch() || match.captured(1) == file.fileName())
            return source;
        //: %1 is a file name, %2 a line number.
        return Error{Modules::tr("The program needs the file %1, which has a mistake in line %2.")
                         .arg(match.captured(1), match.captured(2))};
    }
    QString joined = QString::fromUtf8(esbuild.readAllStandardOutput());
    static const QRegularExpression outside(R"(^// (\.\./.*)$)",
                                            QRegularExpression::MultilineOption);
    if (const QRegularExpressionMatch match = outside.match(joined); match.hasMatch()) {
        return Error{Modules::tr("The program needs the file %1, which lies outside its folder. "
                                 "Move it in beside the program.")
                         .arg(match.captured(1))};
    }
    static const QRegularExpression exports(R"(\nexport \{[^{}]*\};$)");
    return joined.remove(exports);
}

} // namespace snake
