#include "courseshelf.h"

#include "inbackground.h"
#include "systemwatch.h"

#include <QDir>
#include <QPointer>

namespace snake {
namespace {

/// An editor saves in several steps.
constexpr int saveSettlesMs = 150;
constexpr int fetchIntervalMs = 3000;

CourseShelf::Outcome whileAlive(QObject *owner, const CourseShelf::Outcome &done)
{
    return [alive = QPointer(owner), done](const std::optional<Error> &error) {
        if (alive)
            done(error);
    };
}

} // namespace

CourseShelf::CourseShelf(const QString &dataFolder) : m_dataFolder(dataFolder)
{
    if (dataFolder.isEmpty())
        return;
    m_afterSave.setSingleShot(true);
    m_afterSave.setInterval(saveSettlesMs);
    m_nextFetch.setInterval(fetchIntervalMs);
    connect(&m_afterSave, &QTimer::timeout, this, &CourseShelf::readOwnInBackground);
    connect(&m_nextFetch, &QTimer::timeout, this, &CourseShelf::fetchInBackground);
    watchOwnCourses();
    m_own = readOwnCourses(dataFolder, {});
    m_given = readClassCourses(dataFolder);
}

QList<std::shared_ptr<const Course>> CourseShelf::addedCourses() const
{
    QList<std::shared_ptr<const Course>> all;
    for (const OwnCourse &own : m_own)
        all << own.course;
    for (const ClassCourse &given : m_given)
        all << given.course;
    all.removeAll(nullptr);
    return all;
}

QStringList CourseShelf::ids() const
{
    QStringList all = builtInCourseIds();
    for (const auto &added : addedCourses())
        all << added->id;
    all.removeDuplicates();
    return all;
}

std::shared_ptr<const Course> CourseShelf::course(const QString &id) const
{
    for (const auto &added : addedCourses()) {
        if (added->id == id)
            return added;
    }
    const QString known = builtInCourseIds().contains(id) ? id : builtInCourseIds().first();
    std::shared_ptr<const Course> &course = m_builtIn[known];
    if (!course)
        course = std::make_shared<Course>(*loadCourse(builtInCourseFolder(known)));
    return course;
}

QString CourseShelf::classCourse() const
{
    const Course *latest = nullptr;
    for (const ClassCourse &given : m_given) {
        if (given.course && !given.isMissing
            && (!latest || given.course->givenAt > latest->givenAt))
            latest = given.course.get();
    }
    return latest && !m_classFolder.isEmpty() ? latest->id : QString();
}

void CourseShelf::reread()
{
    m_afterSave.start();
}

/// From scratch each time: a file that an editor has replaced by renaming is another file.
void CourseShelf::watchOwnCourses()
{
    const QString root = ownCoursesFolder(m_dataFolder);
    if (!QDir().mkpath(root))
        return;
    QStringList paths;
    for (const QString &name : courseFoldersIn(root)) {
        const QString folder = root + '/' + name;
        const Result<QStringList> files = listCourseFiles(folder);
        paths << folder;
        for (const QString &path : courseFoldersIn(folder) + (files ? *files : QStringList()))
            paths << folder + '/' + path;
    }
    m_watcher = watchFolder(root, paths, [this] { reread(); });
}

void CourseShelf::readOwnInBackground()
{
    if (std::exchange(m_isReading, true)) {
        reread();
        return;
    }
    watchOwnCourses();
    inBackground(
        this,
        [folder = m_dataFolder, before = m_own](const Cancelled &cancelled) {
            return readOwnCourses(folder, before, cancelled);
        },
        [this](const QList<OwnCourse> &own) {
            m_isReading = false;
            m_own = own;
            emit changed();
        });
}

void CourseShelf::setClassFolder(const QString &path)
{
    if (std::exchange(m_classFolder, path) != path)
        emit changed();
    if (path.isEmpty())
        m_nextFetch.stop();
    else
        m_nextFetch.start();
    fetchInBackground();
}

void CourseShelf::fetchInBackground()
{
    if (m_classFolder.isEmpty() || m_dataFolder.isEmpty() || std::exchange(m_isFetching, true))
        return;
    m_classThread.run([from = m_classFolder, to = m_dataFolder,
                       known = m_given] { return fetchClassCourses(from, to, known); },
                      [this](const ClassCourses &given) {
                          m_isFetching = false;
                          const auto before = std::pair(addedCourses(), classCourse());
                          m_given = given;
                          if (std::pair(addedCourses(), classCourse()) != before)
                              emit changed();
                      });
}

void CourseShelf::give(const OwnCourse &own, QObject *owner, const Outcome &done)
{
    m_classThread.run(
        [own, to = m_classFolder] { return giveCourse(own.course->id, own.files, to); },
        whileAlive(owner, done));
    fetchInBackground();
}

void CourseShelf::takeBack(const QString &id, QObject *owner, const Outcome &done)
{
    m_classThread.run([id, from = m_classFolder] { return takeCourseBack(id, from); },
                      whileAlive(owner, done));
    fetchInBackground();
}

} // namespace snake
