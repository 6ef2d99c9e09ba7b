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

// Of a process with its children. The measure is a field of /proc/PID/smaps_rollup.
double megabytesOf(qint64 process, const QByteArray &measure);
double processorMillisecondsOf(qint64 process);

/// Of a job in tests/makecode/time.mjs, on the finished game.
QList<double> makeCodeTimes(const QString &job);

template <typename Action>
double millisecondsOf(Action action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return double(timer.nsecsElapsed()) / 1e6;
}

void systems();
void footprint();
void longGames();
void typing();
void lessons();
void besideMakeCode();
void building();
void blockEditor();
void sketches();
void javaScriptBoards();
void largePrograms();
void timeTravel();
void freePlay();
void garden();
void cup();
void overview();
void letters();

} // namespace benchmark
