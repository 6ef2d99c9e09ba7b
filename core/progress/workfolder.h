#pragma once

#include "workjson.h"

namespace snake {

/// The folder of everyone's work on this computer. Calls block.
///
/// A file that cannot be understood is never touched. The work goes on in the next file of a
/// numbered series, and the readable ones are read together.
class WorkFolder
{
public:
    struct Loaded
    {
        Work work;
        /// Where to save it.
        QString file;
        /// The last file that was passed over, and why.
        QString skipped;
        WorkFault fault = WorkFault::Damaged;
    };

    static constexpr int longestName = 40;
    static constexpr qint64 largestFile = 128 * 1024 * 1024;

    explicit WorkFolder(QString path) : m_path(std::move(path)) {}

    /// Trimmed, shortened and sorted, with no blanks or repeats.
    [[nodiscard]] static QStringList tidied(const QStringList &names);

    [[nodiscard]] QString path() const { return m_path; }
    /// Holds the work of pupils of a class, by their ids.
    [[nodiscard]] QString classPath() const { return m_path + "/class"; }
    /// By its permissions, or those of the folder in which it would be made.
    [[nodiscard]] bool seemsWritable() const;
    /// Everyone who has work here outside a class, sorted. A file is read for this only once.
    [[nodiscard]] QStringList knownNames() const;
    /// With `pupils`, their ids decide the file in place of the names.
    [[nodiscard]] Loaded load(const QStringList &names, const QStringList &pupils = {}) const;
    /// Merges with what is stored, which was `base` when last seen, and gives what was written.
    Result<Work> save(Work work, const Work &base) const;

private:
    [[nodiscard]] QString stemFor(const QStringList &names, const QStringList &pupils) const;

    QString m_path;
};

} // namespace snake
