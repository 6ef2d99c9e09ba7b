// Prints the figures of docs/performance.md: all of them, or the parts that the arguments name.

#include "benchmark.h"
#include "common/desktop.h"
#include "common/theme.h"
#include "language.h"

#include <QApplication>
#include <QProcess>
#include <QTimer>

#include <cstdio>

double benchmark::report(const QString &what, QList<double> samples, const QString &unit)
{
    std::ranges::sort(samples);
    const double median = samples[samples.size() / 2];
    std::printf("%-58s median %8.2f %s, 95%% %8.2f %s (n = %d)\n", qPrintable(what), median,
                qPrintable(unit), samples[(samples.size() * 95 + 99) / 100 - 1], qPrintable(unit),
                int(samples.size()));
    return median;
}

void benchmark::reportValue(const QString &what, double value, const QString &unit)
{
    std::printf("%-58s        %8.2f %s\n", qPrintable(what), value, qPrintable(unit));
}

void benchmark::wait(int ms)
{
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

static int runParts(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    snake::setLanguage("en");
    snake::theme::apply();
    // Each part has a process of its own, so that it inherits no memory from the others.
    const QMap<QString, void (*)()> parts{
        {"systems", benchmark::systems},         {"cup", benchmark::cup},
#ifndef Q_OS_WIN
        {"footprint", benchmark::footprint},     {"lessons", benchmark::lessons},
        {"makecode", benchmark::besideMakeCode}, {"building", benchmark::building},
        {"sketches", benchmark::sketches},       {"javascript", benchmark::javaScriptBoards},
        {"freeplay", benchmark::freePlay},       {"garden", benchmark::garden},
        {"timetravel", benchmark::timeTravel},   {"overview", benchmark::overview},
        {"longgames", benchmark::longGames},     {"large", benchmark::largePrograms},
        {"blocks", benchmark::blockEditor},      {"letters", benchmark::letters},
        {"typing", benchmark::typing},
#endif
    };
    const QStringList chosen = argc > 1 ? QCoreApplication::arguments().sliced(1) : parts.keys();
    for (const QString &part : chosen) {
        if (!parts.contains(part))
            qFatal("The parts are: %s", qPrintable(parts.keys().join(' ')));
        if (chosen.size() == 1)
            parts[part]();
        else if (QProcess::execute(QCoreApplication::applicationFilePath(), {part}) != 0)
            return 1;
    }
    return 0;
}

int main(int argc, char *argv[])
{
    return snake::desktop::finish(runParts(argc, argv));
}
