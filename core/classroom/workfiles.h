#pragma once

#include "sharedfiles.h"

namespace snake {

/// The copies of work in a class folder: `work/PUPIL[_PUPIL]-LAPTOP.json`. Calls block.
class WorkFiles : public SharedFiles<Work>
{
public:
    explicit WorkFiles(const QString &classFolder);

    /// Looks at the files that any of these pupils has a part in.
    bool refreshFor(const QStringList &pupilIds);
    /// Then removes this computer's earlier files that it makes needless.
    [[nodiscard]] std::optional<Error> write(const Work &work, const QString &laptop) const;

    /// Refuses work whose pupils are not one or two ids.
    static Result<Work, WorkFault> parse(const QByteArray &bytes);
    /// The pupils in the name of one of our files, or of a copy of one; none for any other file.
    [[nodiscard]] static QStringList pupilsIn(const QString &fileName);

private:
    QString m_classFolder;
};

} // namespace snake
