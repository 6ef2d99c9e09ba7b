#include "support.h"

#include "courseloader.h"
#include "systemprocess.h"

#include <QDirIterator>

namespace support {

QMap<QString, QObject *(*)()> &testClasses()
{
    static QMap<QString, QObject *(*)()> classes;
    return classes;
}

bool registerTest(const QString &name, QObject *(*create)())
{
    testClasses()[name.toLower()] = create;
    return true;
}

const Course &builtInCourse(const QString &id)
{
    static std::map<QString, Course> courses;
    if (!courses.contains(id)) {
        const auto course = loadCourse(builtInCourseFolder(id));
        if (!course)
            qFatal("%s", qPrintable(course.error().first().toString()));
        courses[id] = *course;
    }
    return courses[id];
}

const Course &microbitCourse()
{
    return builtInCourse("microbit");
}

QString lessonProgram(const QString &stage, const QString &step)
{
    return microbitCourse().step(microbitCourse().find(stage, step).value()).program;
}

QStringList Recording::frames() const
{
    QStringList all;
    for (const Event &event : events) {
        if (const auto *frame = event.as<Frame>())
            all << QString::number(event.time) + ':' + frame->rows.join('/');
    }
    return all;
}

QString Recording::frameAt(Millis time) const
{
    QString shown;
    for (const Event &event : events) {
        if (event.as<Frame>() && event.time <= time)
            shown = event.as<Frame>()->rows.join('/');
    }
    return shown;
}

QString Recording::text() const
{
    QStringList lines;
    for (const Event &event : events) {
        if (const auto *printed = event.as<Printed>())
            lines << printed->text;
    }
    return lines.join('|');
}

Recording record(const QString &source, const RunPlan &plan)
{
    Compiler compiler;
    Sandbox sandbox("microbit");
    Recording recording;
    recording.fault = runToEnd(compiler, sandbox, "microbit", source, plan,
                               [&](const Event &event) { recording.events << event; });
    return recording;
}

QByteArray readBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeBytes(const QString &path, const QByteArray &bytes)
{
    if (const auto error = writeFile(path, bytes))
        qFatal("%s", qPrintable(error->message));
    return path;
}

QMap<QString, QByteArray> filesUnder(const QString &folder)
{
    QMap<QString, QByteArray> files;
    QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (it.hasNext()) {
        const QString path = it.next();
        files[QDir(folder).relativeFilePath(path)] = readBytes(path);
    }
    return files;
}

void copyFolder(const QString &from, const QString &to)
{
    for (QDirIterator it(from, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        writeBytes(to + path.sliced(from.size()), readBytes(path));
    }
}

CommandOutput runSnakeSchool(const QStringList &arguments, const QStringList &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char *name :
         {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "LC_ALL", "LC_MESSAGES"})
        variables.remove(name);
    variables.insert("LANG", "C.UTF-8");
    for (const QString &entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(QCoreApplication::applicationDirPath() + "/snake-school", arguments);
    // Only a backstop: under the sanitizers or Wine, verifying every course takes minutes.
    const bool ended = process.waitForFinished(280'000 * engineSlowness())
                       && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace support
