// Prints the figures of docs/performance.md.

#include "benchmark.h"
#include "common/theme.h"
#include "language.h"

#include <QApplication>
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

int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    snake::setLanguage("en");
    snake::theme::apply();
    benchmark::lessons();
    benchmark::building();
    benchmark::sketches();
    benchmark::javaScriptBoards();
    benchmark::freePlay();
    benchmark::timeTravel();
}
