#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QString>

namespace benchmark {

/// Prints the median and the 95th percentile, and gives the median.
double report(const QString &what, QList<double> samples, const QString &unit = "ms");
void reportValue(const QString &what, double value, const QString &unit);

/// Runs the event loop.
void wait(int ms);

template <typename Action>
double millisecondsOf(Action action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return double(timer.nsecsElapsed()) / 1e6;
}

void lessons();
void building();
void sketches();
void javaScriptBoards();
void timeTravel();
void freePlay();

} // namespace benchmark
