#include "benchmark.h"
#include "windowdriver.h"

#include <QThread>

using namespace support;

namespace {

/// The real executable, in a lesson whose first step asks for no prediction.
class RunningApp
{
public:
    RunningApp(const QString &course, const QStringList &more)
    {
        const Course &lessons = builtInCourse(course);
        int stage = int(lessons.stages.size()) - 1;
        while (Question::in(lessons.stepText({stage, 0}, "en"), Question::Kind::Prediction))
            --stage;
        m_process.setWorkingDirectory(m_folder.path());
        m_process.start(QCoreApplication::applicationDirPath() + "/snake-school",
                        QStringList{"--data-dir", m_folder.path(), "--course", course, "--stage",
                                    lessons.stages[stage].id}
                            + more);
    }

    ~RunningApp()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(RunningApp)

    [[nodiscard]] qint64 id() const { return m_process.processId(); }
    [[nodiscard]] bool hasWritten(const QString &file) const
    {
        return QFileInfo::exists(m_folder.filePath(file));
    }

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

/// The screenshot's file is opened as soon as the window with its first frame has been painted.
void reportStart(const QString &course)
{
    QList<double> starts;
    for (int round = 0; round < 10; ++round) {
        benchmark::wait(100);
        std::optional<RunningApp> app;
        starts << benchmark::millisecondsOf([&] {
            app.emplace(course, QStringList{"--screenshot", "first.png"});
            for (const QDeadlineTimer patience(20'000); !app->hasWritten("first.png");) {
                if (patience.hasExpired())
                    qFatal("The app did not start");
                QThread::msleep(2);
            }
        });
    }
    benchmark::report("Start to first lesson frame, " + course, starts);
}

void reportMemory(const QString &course)
{
    const RunningApp app(course, {});
    benchmark::wait(4000);
    benchmark::reportValue("Memory of app and runners, " + course,
                           benchmark::megabytesOf(app.id(), "Pss"), "MB");
    benchmark::reportValue("  shared libraries counted in each process",
                           benchmark::megabytesOf(app.id(), "Rss"), "MB");
}

void reportIdling(const QString &what)
{
    constexpr int idleMs = 5000;
    benchmark::wait(2500);
    const double before = benchmark::processorMillisecondsOf(QCoreApplication::applicationPid());
    benchmark::wait(idleMs);
    benchmark::reportValue(
        "Processor use, " + what,
        (benchmark::processorMillisecondsOf(QCoreApplication::applicationPid()) - before) * 100
            / idleMs,
        "%");
}

void reportRestarts(WindowDriver &app)
{
    constexpr int warmUp = 200;
    app.openStep("speed", "blink");
    for (int restart = -warmUp; restart <= 3000; ++restart) {
        QEventLoop loop;
        QObject::connect(&app.window, &MainWindow::ready, &loop, &QEventLoop::quit);
        app.click("restart");
        loop.exec();
        if (restart % 1000 == 0)
            benchmark::reportValue(
                QString("Memory after %1 restarts").arg(warmUp + restart),
                benchmark::megabytesOf(QCoreApplication::applicationPid(), "Pss"), "MB");
    }
}

} // namespace

void benchmark::footprint()
{
    for (const QString &course : CourseShelf().ids()) {
        reportStart(course);
        reportMemory(course);
    }
    WindowDriver app;
    app.answerAllPredictions();
    reportIdling("home screen");
    app.openStep("draw", "light");
    reportIdling("a program that has finished");
    app.openStep("speed", "blink");
    reportIdling("a game on its start screen");
    reportRestarts(app);
}
