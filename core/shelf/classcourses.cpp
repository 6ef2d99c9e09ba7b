#include "classcourses.h"

#include "owncourses.h"
#include "textfile.h"
#include "verify.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace snake {
namespace {

/// The context of this file's translations.
struct GivenCourses
{
    Q_DECLARE_TR_FUNCTIONS(GivenCourses)
};

QString localCopies(const QString &dataFolder)
{
    return dataFolder + "/class-courses";
}

QString checksumOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QJsonObject descriptionFrom(const QByteArray &bytes)
{
    return QJsonDocument::fromJson(decodeText(bytes).value_or("").toUtf8()).object();
}

QJsonObject descriptionIn(const QString &folder)
{
    const auto text = readTextFile(pathInside(folder, "course.json"), largestCourseFile);
    return text ? descriptionFrom(text->toUtf8()) : QJsonObject();
}

QString sizesAndTimes(const QString &folder)
{
    const Result<QStringList> paths = listCourseFiles(folder);
    QString stamp;
    for (const QString &path : paths ? *paths : QStringList()) {
        const QFileInfo file(folder + '/' + path);
        stamp +=
            path
            + QString(" %1 %2\n").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

/// Without what is not listed, such as a sync tool's conflict copies.
std::optional<CourseFiles> readWholeCourse(const QString &folder)
{
    const Result<CourseFiles> found = readCourseFiles(folder);
    if (!found)
        return std::nullopt;
    const QJsonObject listed = descriptionFrom(found->value("course.json"))["files"].toObject();
    if (listed.isEmpty())
        return *found;
    CourseFiles files{{"course.json", found->value("course.json")}};
    for (const QString &path : listed.keys()) {
        if (!found->contains(path) || listed[path] != checksumOf(found->value(path)))
            return std::nullopt;
        files[path] = found->value(path);
    }
    return files;
}

std::shared_ptr<const Course> loadGivenCourse(const QString &folder)
{
    const auto course = loadUsableCourse(folder);
    return course && !refuseId(*course) ? std::make_shared<Course>(*course) : nullptr;
}

void fetchCourse(const QString &from, const QString &to, ClassCourse &entry)
{
    const QJsonObject description = descriptionIn(from);
    const bool isListed = description.contains("files");
    if (isListed && entry.course && description == descriptionIn(to))
        return;
    // A folder that was copied by hand has no list, so it must have stopped changing.
    const QString stamp = sizesAndTimes(from);
    const bool hasSettled = std::exchange(entry.seen, stamp) == stamp;
    if (stamp == entry.read || !(isListed || hasSettled))
        return;
    const std::optional<CourseFiles> files = readWholeCourse(from);
    const QTemporaryDir trial;
    if (!files || !trial.isValid() || writeCourseFiles(trial.path(), *files))
        return;
    const Result<CourseFiles> held = readCourseFiles(to);
    if ((!entry.course || !held || *held != *files) && loadGivenCourse(trial.path())) {
        if (writeCourseFiles(to, *files))
            return;
        entry.course = loadGivenCourse(to);
    }
    entry.read = stamp;
}

std::optional<Error> requireClassFolder(const QString &folder)
{
    if (QFileInfo(folder).isDir() && !isLink(folder + "/courses"))
        return std::nullopt;
    return Error{GivenCourses::tr("The class folder %1 cannot be reached.").arg(folder)};
}

} // namespace

std::optional<Error> giveCourse(const QString &id, CourseFiles files, const QString &classFolder)
{
    if (auto error = requireClassFolder(classFolder))
        return error;
    QJsonObject description = descriptionFrom(files.take("course.json"));
    QJsonObject listed;
    for (const auto &[path, bytes] : files.asKeyValueRange())
        listed[path] = checksumOf(bytes);
    description["files"] = listed;
    description["given"] = QDateTime::currentMSecsSinceEpoch();
    files["course.json"] = QJsonDocument(description).toJson();
    return writeCourseFiles(classFolder + "/courses/" + id, files);
}

std::optional<Error> takeCourseBack(const QString &id, const QString &classFolder)
{
    if (auto error = requireClassFolder(classFolder))
        return error;
    return removeCourseFolder(classFolder + "/courses/" + id);
}

ClassCourses readClassCourses(const QString &dataFolder)
{
    ClassCourses all;
    for (const QString &name : courseFoldersIn(localCopies(dataFolder)))
        all[name].course = loadGivenCourse(localCopies(dataFolder) + '/' + name);
    return all;
}

ClassCourses fetchClassCourses(const QString &classFolder, const QString &dataFolder,
                               ClassCourses known)
{
    const QDir given(classFolder + "/courses");
    if (requireClassFolder(classFolder))
        return known;
    for (const QString &name : courseFoldersIn(given.path()))
        fetchCourse(given.filePath(name), localCopies(dataFolder) + '/' + name, known[name]);
    for (const QString &name : known.keys()) {
        known[name].isMissing = !given.exists(name);
        // In this order, a folder that vanishes meanwhile takes no course with it.
        if (known[name].isMissing && given.isReadable()) {
            known.remove(name);
            std::ignore = removeCourseFolder(localCopies(dataFolder) + '/' + name);
        }
    }
    return known;
}

} // namespace snake
