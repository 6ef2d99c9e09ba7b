#pragma once

#include "batchrun.h"
#include "course.h"

#include <QTemporaryDir>
#include <QTest>

/// Makes a Qt Test class known to tests/support/main.cpp, under its name in lower case.
#define REGISTER_TEST(Class)                                                                       \
    static const bool registered##Class =                                                          \
        support::registerTest(#Class, []() -> QObject * { return new (Class); });

namespace support {

using namespace snake;

QMap<QString, QObject *(*)()> &testClasses();
bool registerTest(const QString &name, QObject *(*create)());

const Course &builtInCourse(const QString &id);
const Course &microbitCourse();
QString lessonProgram(const QString &stage, const QString &step);

struct Recording
{
    QList<Event> events;
    std::optional<Diagnostic> fault;

    /// Each as `time:row/row/...`.
    [[nodiscard]] QStringList frames() const;
    [[nodiscard]] QString frameAt(Millis time) const;
    /// The printed lines, joined by `|`.
    [[nodiscard]] QString text() const;
};

Recording record(const QString &source, const RunPlan &plan = {});

QByteArray readBytes(const QString &path);
/// Gives the path back.
QString writeBytes(const QString &path, const QByteArray &bytes);
/// The bytes of every file under a folder, by its path there.
QMap<QString, QByteArray> filesUnder(const QString &folder);
/// A copy that can be written to.
void copyFolder(const QString &from, const QString &to);

struct CommandOutput
{
    int status;
    QString out;
    QString errors;
};

/// Runs the real executable, with no display unless `environment` gives one.
CommandOutput runSnakeSchool(const QStringList &arguments, const QStringList &environment = {});

// Each system has a folder for these. Under Wine, the first three ask the Linux around it.

/// Runs a program of Debian's, such as `node`.
CommandOutput runTool(const QString &tool, const QStringList &arguments);
bool makeLink(const QString &target, const QString &link);
bool removeLink(const QString &link);
/// For each child of this process that runs the program, whether its priority is low.
QList<bool> childrenRunning(const QString &program);

} // namespace support
