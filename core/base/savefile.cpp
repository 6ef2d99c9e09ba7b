#include "savefile.h"

#include "systemfiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace snake {
namespace {

Error couldNotSave(const QString &path, const QString &reason)
{
    //: %1 is a file name, %2 the reason that the system gave.
    return {QCoreApplication::translate("Files", "Could not save %1 (%2).").arg(path, reason)};
}

Error couldNotSave(const QString &path, std::error_code reason)
{
    return couldNotSave(path, describe(reason));
}

/// A short write leaves the reason for the next one to give.
bool writeAll(QFile &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

bool closeCleanly(QFile &file)
{
    file.close();
    return file.error() == QFile::NoError;
}

/// Sync tools and the readers of our own folders pass over a name that ends in `~`.
QString unfinishedName(const QFileInfo &file, const QString &mark)
{
    constexpr int longestStem = 60;
    return file.fileName().left(longestStem) + '.' + mark + '~';
}

QFileInfo targetOf(const QString &path, Sharing sharing)
{
    constexpr int mostLinks = 40;
    QFileInfo target(path);
    for (int links = 0; sharing == Sharing::None && target.isSymLink() && links < mostLinks;
         ++links)
        target = QFileInfo(target.symLinkTarget());
    return target;
}

std::optional<Error> writeBeside(const FileContent &content, const QFileInfo &target,
                                 Sharing sharing, QFile &file)
{
    const bool keepsPermissions = sharing == Sharing::None && target.exists();
    if (target.isDir() && !target.isSymLink())
        return couldNotSave(content.path, std::make_error_code(std::errc::is_a_directory));
    if (keepsPermissions && !target.isWritable())
        return couldNotSave(content.path, std::make_error_code(std::errc::permission_denied));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return couldNotSave(content.path, file.errorString());
    if (keepsPermissions)
        QFile::setPermissions(file.fileName(), target.permissions());
    else if (sharing == Sharing::WithFolder)
        shareLikeItsFolder(file.fileName());
    if (!writeAll(file, content.bytes))
        return couldNotSave(content.path, file.errorString());
    if (const std::error_code error = flushToDisk(file))
        return couldNotSave(content.path, error);
    if (!closeCleanly(file))
        return couldNotSave(content.path, file.errorString());
    return std::nullopt;
}

std::optional<Error> writeStraight(QFile &file, QIODevice::OpenMode mode, const QByteArray &bytes)
{
    if (file.open(mode | QIODevice::Unbuffered) && writeAll(file, bytes) && closeCleanly(file))
        return std::nullopt;
    return couldNotSave(file.fileName(), file.errorString());
}

} // namespace

std::optional<Error> replaceFile(const QString &path, const QByteArray &bytes)
{
    // A pipe or a device, such as /dev/stdout, must stay what it is.
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir()) {
        QFile device(path);
        return writeStraight(device, QIODevice::WriteOnly, bytes);
    }
    return replaceFiles({{path, bytes}}, Sharing::None);
}

std::optional<Error> writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    return replaceFile(path, bytes);
}

std::optional<Error> replaceFiles(const QList<FileContent> &files, Sharing sharing)
{
    QList<QFileInfo> targets;
    QList<QFileInfo> unfinished;
    auto tidyUp = qScopeGuard([&unfinished] {
        for (const QFileInfo &file : std::as_const(unfinished))
            deleteFile(file.filePath());
    });
    for (const FileContent &content : files) {
        const QFileInfo &target = targets.emplace_back(targetOf(content.path, sharing));
        const QString mark = QString::number(QRandomGenerator::system()->generate64(), 36).right(8);
        QFile file(unfinished.emplace_back(target.dir(), unfinishedName(target, mark)).filePath());
        if (std::optional<Error> error = writeBeside(content, target, sharing, file))
            return error;
    }
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (const std::error_code error =
                renameOver(unfinished[index].filePath(), targets[index].filePath()))
            return couldNotSave(files[index].path, error);
    }
    tidyUp.dismiss();
    return std::nullopt;
}

std::optional<Error> createFile(const QString &path, const QByteArray &bytes)
{
    const bool wasThere = QFileInfo::exists(path);
    QFile file(path);
    std::optional<Error> error = writeStraight(file, QIODevice::NewOnly, bytes);
    if (error && !wasThere)
        file.remove();
    return error;
}

QString setAside(const QString &path)
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    return QFile::rename(path, aside) ? aside : QString();
}

void removeUnfinishedSaves(const QString &path)
{
    const QFileInfo file(path);
    for (const QString &name : file.dir().entryList({unfinishedName(file, "*")}, QDir::Files))
        file.dir().remove(name);
}

bool isLink(const QString &path)
{
    const QFileInfo info(path);
    return info.isSymLink() || info.isJunction();
}

bool dropLink(const QString &path)
{
    return QFile::remove(path) || QDir().rmdir(path);
}

void makeSharedFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(path));
    if (folder.exists() || folder.isRoot())
        return;
    makeSharedFolder(folder.absolutePath());
    if (QDir().mkdir(folder.filePath()))
        shareLikeItsFolder(folder.filePath());
}

} // namespace snake
