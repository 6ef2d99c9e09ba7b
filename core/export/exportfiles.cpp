#include "exportfiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>

#include <list>

namespace snake {
namespace {

Error couldNotSave(const QFileDevice &file)
{
    //: %1 is a file name, %2 the reason that the system gave.
    return {QCoreApplication::translate("Files", "Could not save %1 (%2).")
                .arg(file.fileName(), file.errorString())};
}

bool writeOut(QFileDevice &file, const QByteArray &bytes)
{
    return file.write(bytes) == bytes.size() && file.flush();
}

} // namespace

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
            QFile::remove(path);
    });
    std::list<QSaveFile> replacements;
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const QString path = QDir(folder).filePath(name);
        if (taken.contains(path)) {
            QSaveFile &file = replacements.emplace_back(path);
            if (!file.open(QIODevice::WriteOnly) || !writeOut(file, bytes))
                return couldNotSave(file);
            continue;
        }
        // Under its own name at once: a micro:bit's drive restarts when a program has arrived,
        // so there would be nothing left to rename.
        QDir().mkpath(QFileInfo(path).absolutePath());
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            return couldNotSave(file);
        created << path;
        if (!writeOut(file, bytes))
            return couldNotSave(file);
    }
    for (QSaveFile &file : replacements) {
        if (!file.commit())
            return couldNotSave(file);
    }
    undo.dismiss();
    return std::nullopt;
}

} // namespace snake
