#include "exportfiles.h"

#include "savefile.h"
#include "systemfiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

namespace snake {
QStringList filesInTheWay(const ExportFiles &files, const QString &folder)
{
    QStringList paths;
    for (const QString &name : files.keys()) {
        const QFileInfo info(QDir(folder).filePath(name));
        if (info.exists() || info.isSymLink())
            paths << info.filePath();
    }
    return paths;
}

std::optional<Error> writeExport(const ExportFiles &files, const QString &folder,
                                 Overwrite overwrite)
{
    const QStringList taken = filesInTheWay(files, folder);
    if (overwrite == Overwrite::Never && !taken.isEmpty()) {
        return Error{QCoreApplication::translate("Export", "There is already a file called %1.")
                         .arg(taken.first())};
    }

    QStringList created;
    auto undo = qScopeGuard([&created] {
        for (const QString &path : created)
            deleteFile(path);
    });
    QList<FileContent> replacements;
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const QString path = QDir(folder).filePath(name);
        if (taken.contains(path)) {
            replacements << FileContent{path, bytes};
            continue;
        }
        // Under its own name at once: a micro:bit's drive restarts when a program has arrived,
        // so there would be nothing left to rename.
        QDir().mkpath(QFileInfo(path).absolutePath());
        if (std::optional<Error> error = createFile(path, bytes))
            return error;
        created << path;
    }
    if (std::optional<Error> error = replaceFiles(replacements, Sharing::None))
        return error;
    undo.dismiss();
    return std::nullopt;
}

} // namespace snake
