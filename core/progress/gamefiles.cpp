#include "gamefiles.h"

#include "gamekeys.h"
#include "systemfiles.h"
#include "textfile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace snake {
namespace {

QString folderOfGame(const QString &folder, const QString &game)
{
    return folder + "/files/" + game;
}

bool isFileHash(const QString &text)
{
    static const QRegularExpression hash(QRegularExpression::anchoredPattern("[0-9a-f]{64}"));
    return hash.match(text).hasMatch();
}

std::optional<QByteArray> findGameFile(const QStringList &folders, const QString &game,
                                       const QString &hash)
{
    for (const QString &folder :
         gamekey::isId(game) && isFileHash(hash) ? folders : QStringList()) {
        const auto bytes = readFile(folderOfGame(folder, game) + '/' + hash, mostAssetBytes);
        if (bytes && hashOfFile(*bytes) == hash)
            return *bytes;
    }
    return std::nullopt;
}

/// Only what is ours, and never through a link.
bool removeFolderOfGame(const QString &path)
{
    if (isLink(path))
        return dropLink(path);
    const QDir folder(path);
    for (const QString &name : folder.entryList(QDir::Files)) {
        if (isFileHash(name.section('.', 0, 0)))
            deleteFile(folder.filePath(name));
    }
    return folder.rmdir(folder.absolutePath()) || !folder.exists();
}

} // namespace

QString hashOfFile(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

std::optional<Error> writeGameFile(const QString &folder, const QString &game,
                                   const QByteArray &bytes)
{
    return writeFile(folderOfGame(folder, game) + '/' + hashOfFile(bytes), bytes);
}

Assets readGameFiles(const QStringList &folders, const QString &game, const FileHashes &files)
{
    Assets assets;
    qsizetype size = 0;
    for (const QString &path : files.keys().mid(0, mostAssets)) {
        const std::optional<QByteArray> bytes = findGameFile(folders, game, files[path]);
        if (bytes && (size += bytes->size()) > mostAssetBytes)
            break;
        if (bytes)
            assets[path] = *bytes;
    }
    return assets;
}

QString removeFilesOfPupils(const QString &folder, const QStringList &pupils)
{
    QString left;
    for (const QString &game : QDir(folder + "/files").entryList(QDir::Dirs)) {
        const QStringList owners = gamekey::ownersOf(game);
        const bool goes =
            gamekey::isId(game) && !owners.isEmpty()
            && std::ranges::all_of(owners, [&](const QString &id) { return pupils.contains(id); });
        if (goes && !removeFolderOfGame(folderOfGame(folder, game)))
            left = folderOfGame(folder, game);
    }
    return left;
}

GameFileCopier::GameFileCopier(QStringList from, QString to, Sharing sharing)
    : m_from(std::move(from)), m_to(std::move(to)), m_sharing(sharing)
{
}

std::optional<Error> GameFileCopier::copy(const Work &work)
{
    for (const QString &game : gamekey::idsIn(work)) {
        const QString folder = folderOfGame(m_to, game);
        // A copy that was taken back may be handed in again while this work is being saved.
        if (gamekey::isErased(work, game) && gamekey::isErased(work, game.section('-', 0, 0))) {
            if (!m_done.contains(folder) && removeFolderOfGame(folder))
                m_done.removeIf([&](const QString &path) { return path.startsWith(folder + '/'); });
            m_done << folder;
            continue;
        }
        m_done.remove(folder);
        for (const QString &hash : filesOfGame(work, game)) {
            const QString path = folder + '/' + hash;
            if (m_done.contains(path) || !isFileHash(hash))
                continue;
            if (!QFileInfo::exists(path)) {
                const std::optional<QByteArray> bytes = findGameFile(m_from, game, hash);
                if (!bytes)
                    continue;
                if (std::optional<Error> error = write(game, hash, *bytes))
                    return error;
            }
            m_done << path;
        }
    }
    return std::nullopt;
}

std::optional<Error> GameFileCopier::write(const QString &game, const QString &hash,
                                           const QByteArray &bytes) const
{
    for (const QString &part : {QString("files"), "files/" + game}) {
        if (QDir(m_to).mkdir(part) && m_sharing == Sharing::WithFolder)
            shareLikeItsFolder(m_to + '/' + part);
    }
    return replaceFiles({{folderOfGame(m_to, game) + '/' + hash, bytes}}, m_sharing);
}

} // namespace snake
