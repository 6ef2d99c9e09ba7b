#pragma once

#include "textfile.h"
#include "uptime.h"
#include "workjson.h"

#include <QDir>
#include <QJsonObject>

namespace snake {

/// The JSON object in `bytes`, if it is whole and of the class folder's format.
Result<QJsonObject, WorkFault> classJson(const QByteArray &bytes);
/// Adds the format.
[[nodiscard]] QByteArray classBytes(QJsonObject json);
/// A time or a count; 0 if it is missing or beyond reason.
[[nodiscard]] qint64 classNumber(const QJsonValue &value);
[[nodiscard]] QStringList classStrings(const QJsonValue &value);

/// Writes `folder/part/name` for all who share the folder. It never makes `folder`, which would
/// hide that a drive is gone.
[[nodiscard]] std::optional<Error> writeShared(const QString &folder, const QString &part,
                                               const QString &name, const QByteArray &bytes);

/// The files of a folder that others write to, read only when they change. A file that can no
/// longer be understood keeps its last good content.
template <typename T>
class SharedFiles
{
public:
    using Parser = Result<T, WorkFault> (*)(const QByteArray &);

    struct File
    {
        std::optional<T> content;
        /// What is wrong with the bytes that are there now.
        std::optional<WorkFault> fault;
        qint64 size = -1;
        QDateTime modified;
        /// File times can be 2 s coarse, so a file is read once more when that has passed.
        std::optional<Millis> rereadAt;
    };

    SharedFiles(QString folder, qint64 largest, Parser parser)
        : m_folder(std::move(folder)), m_largest(largest), m_parser(parser)
    {
    }

    /// Looks at the files that match a pattern, and forgets the others. True if anything changed.
    bool refresh(const QStringList &patterns = {"*.json"})
    {
        QMap<QString, File> files;
        bool changed = false;
        const QFileInfoList found =
            patterns.isEmpty() ? QFileInfoList()
                               : QDir(m_folder).entryInfoList(
                                   patterns, QDir::Files | QDir::NoSymLinks, QDir::Unsorted);
        for (const QFileInfo &info : found) {
            File &file = files[info.fileName()] = m_files.take(info.fileName());
            changed |= update(file, info);
        }
        changed |= !m_files.isEmpty();
        m_files = files;
        return changed;
    }

    /// By name.
    [[nodiscard]] const QMap<QString, File> &files() const { return m_files; }
    [[nodiscard]] QString pathOf(const QString &name) const { return m_folder + '/' + name; }
    [[nodiscard]] QList<T> contents() const
    {
        QList<T> all;
        for (const File &file : m_files) {
            if (file.content)
                all << *file.content;
        }
        return all;
    }

private:
    bool update(File &file, const QFileInfo &info) const
    {
        constexpr Millis coarsestFileTime = 2500;
        const bool touched = info.size() != file.size || info.lastModified() != file.modified;
        if (!touched && !(file.rereadAt && uptime() >= *file.rereadAt))
            return false;
        file.size = info.size();
        file.modified = info.lastModified();
        const auto bytes = readFile(info.filePath(), m_largest);
        // A failed read may be the network's fault, and is tried again.
        const bool again = touched || (!bytes && !bytes.error().tooLarge);
        file.rereadAt = again ? std::optional(uptime() + coarsestFileTime) : std::nullopt;
        const Result<T, WorkFault> parsed = bytes ? m_parser(*bytes) : WorkFault::Damaged;
        const auto fault = parsed ? std::nullopt : std::optional(parsed.error());
        const bool changed = fault != file.fault || (parsed && file.content != *parsed);
        file.fault = fault;
        if (parsed)
            file.content = *parsed;
        return changed;
    }

    QString m_folder;
    qint64 m_largest;
    Parser m_parser;
    QMap<QString, File> m_files;
};

} // namespace snake
