#pragma once

#include "result.h"

#include <QMap>

#include <optional>

namespace snake {

/// The bytes of a course's files, by paths such as `3-steer/en.md`.
using CourseFiles = QMap<QString, QByteArray>;

/// The paths of the files in a course's folder and in the folders directly in it. Hidden files,
/// editors' backups, very large files and links that lead elsewhere are left out.
Result<QStringList> listCourseFiles(const QString &folder);
Result<CourseFiles> readCourseFiles(const QString &folder);

/// Makes the folder hold just these files, or leaves its files as they were. `course.json` is
/// replaced last.
[[nodiscard]] std::optional<Error> writeCourseFiles(const QString &folder,
                                                    const CourseFiles &files);
/// Of a link, only the link goes.
[[nodiscard]] std::optional<Error> removeCourseFolder(const QString &folder);

/// The names of the folders in `folder`, without hidden ones and links; at most 50.
[[nodiscard]] QStringList courseFoldersIn(const QString &folder);

} // namespace snake
