#include "cli/commands.h"
#include "common/desktop.h"
#include "common/theme.h"
#include "courseloader.h"
#include "language.h"
#include "mainwindow.h"
#include "savefile.h"

#include <QApplication>
#include <QBuffer>

namespace snake {
namespace {

void saveScreenshotAndExit(MainWindow &window, const QString &file)
{
    // Nested layouts settle one level at a time.
    for (int round = 0; round < 4; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QBuffer picture;
    window.grab().save(&picture, "PNG");
    const std::optional<Error> error = replaceFile(file, picture.data());
    QCoreApplication::exit(error ? refuse(*error) : Good);
}

} // namespace

ExitStatus windowCommand(const Invocation &invocation)
{
    const QString dataFolder =
        invocation.has("data-dir") ? invocation.value("data-dir") : desktop::dataFolder();
    const Result<Course> course =
        invocation.has("course") ? invocation.course(dataFolder)
                                 : *loadCourse(builtInCourseFolder(builtInCourseIds().first()));
    if (!course)
        return refuse(course.error());
    std::optional<Place> place;
    if (invocation.has("stage")) {
        const auto chosen = invocation.stage(*course);
        if (!chosen)
            return refuse(chosen.error());
        place = *chosen;
    }
    if (!qobject_cast<QApplication *>(QCoreApplication::instance()))
        return refuse({CommandLine::tr("There is no screen to open the window on.")});

    Settings settings(dataFolder);
    if (!invocation.has("lang") && !settings.language().isEmpty())
        setLanguage(settings.language());
    theme::apply(settings.look());

    MainWindow window(settings);
    if (invocation.has("screenshot")) {
        window.resize(1366, 768);
        QObject::connect(
            &window, &MainWindow::ready, &window,
            [&] { saveScreenshotAndExit(window, invocation.value("screenshot")); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    } else {
        window.restoreSize();
    }
    if (invocation.has("free"))
        window.openFreePlay();
    else if (invocation.has("course") || place)
        window.openLesson(course->id, place);
    else
        window.openHome();
    window.show();
    return ExitStatus(QCoreApplication::exec());
}

} // namespace snake
