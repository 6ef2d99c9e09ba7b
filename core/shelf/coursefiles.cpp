#include "coursefiles.h"

#include "courseloader.h"
#include "coursepicture.h"
#include "savefile.h"
#include "systemfiles.h"

#include <QCoreApplication>
#include <QDir>

namespace snake {
namespace {

constexpr qsizetype mostCourseFiles = 1000;
constexpr qint64 mostCourseBytes = 32LL * 1024 * 1024;
constexpr qsizetype mostCourseFolders = 50;

/// The context of this file's translations.
struct CourseFolders
{
    Q_DECLARE_TR_FUNCTIONS(CourseFolders)
};

Error courseTooLarge(const QString &folder)
{
    return {CourseFolders::tr("The course in %1 is too large: it may have 1000 files and 32 MB.")
                .arg(folder)};
}

std::optional<QByteArray> courseFileBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QByteArray bytes = file.read(std::min(file.size(), CoursePicture::largestFile));
    return file.error() == QFile::NoError ? std::optional(bytes) : std::nullopt;
}

void makeCourseFolder(const QString &folder)
{
    // Anyone can have put a link into a shared folder, and writing would follow it.
    if (isLink(folder))
        dropLink(folder);
    makeSharedFolder(folder);
}

bool holdsAlready(const QString &path, const QByteArray &bytes)
{
    const QFileInfo old(path);
    return old.isFile() && !old.isSymLink() && courseFileBytes(path) == bytes;
}

} // namespace

Result<QStringList> listCourseFiles(const QString &folder)
{
    QStringList paths;
    for (const QString &stage : QStringList{""} + courseFoldersIn(folder)) {
        const QDir directory(folder + '/' + stage);
        for (const QFileInfo &file : directory.entryInfoList(QDir::Files, QDir::Name)) {
            const QString name = file.fileName();
            if (!name.endsWith('~') && file.size() <= CoursePicture::largestFile
                && !pathInside(directory.path(), name).isEmpty())
                paths << (stage.isEmpty() ? name : stage + '/' + name);
            if (paths.size() > mostCourseFiles)
                return courseTooLarge(folder);
        }
    }
    return paths;
}

Result<CourseFiles> readCourseFiles(const QString &folder)
{
    const Result<QStringList> paths = listCourseFiles(folder);
    if (!paths)
        return paths.error();
    CourseFiles files;
    qint64 size = 0;
    for (const QString &path : *paths) {
        const std::optional<QByteArray> bytes = courseFileBytes(folder + '/' + path);
        if (!bytes)
            return Error{CourseFolders::tr("Could not read %1.").arg(folder + '/' + path)};
        size += bytes->size();
        if (size > mostCourseBytes)
            return courseTooLarge(folder);
        files[path] = *bytes;
    }
    return files;
}

std::optional<Error> writeCourseFiles(const QString &folder, const CourseFiles &files)
{
    makeCourseFolder(folder);
    QStringList paths = files.keys();
    if (paths.removeOne("course.json"))
        paths << "course.json";
    QList<FileContent> changed;
    for (const QString &path : paths) {
        const FileContent file{folder + '/' + path, files[path]};
        makeCourseFolder(QFileInfo(file.path).path());
        if (!holdsAlready(file.path, file.bytes))
            changed << file;
    }
    if (auto error = replaceFiles(changed, Sharing::WithFolder))
        return error;
    const Result<QStringList> present = listCourseFiles(folder);
    for (const QString &path : present ? *present : QStringList()) {
        if (!files.contains(path))
            deleteFile(folder + '/' + path);
    }
    return std::nullopt;
}

std::optional<Error> removeCourseFolder(const QString &folder)
{
    if (isLink(folder) ? dropLink(folder) : deleteFolder(folder))
        return std::nullopt;
    return Error{CourseFolders::tr("Could not delete %1.").arg(folder)};
}

QStringList courseFoldersIn(const QString &folder)
{
    return QDir(folder)
        .entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)
        .mid(0, mostCourseFolders);
}

} // namespace snake
