#include "benchmark.h"
#include "session.h"
#include "timeline.h"
#include "windowdriver.h"

#include <QRandomGenerator>

using namespace support;

namespace {

/// The finished game, but with edges that wrap and a snake that neither grows nor bites, so that
/// one game lasts as long as is wanted, at the top speed.
Program endlessGame()
{
    QString source = lessonProgram("speed", "blink");
    source.replace("snake[0] + dx", "(snake[0] + dx + 5) % 5")
        .replace("snake[1] + dy", "(snake[1] + dy + 5) % 5");
    source.replace("        eat()\n", "        snake.pop()\n        snake.pop()\n        eat()\n");
    return *Compiler().compile("microbit", source, {}, Compiler::Variables::Watched);
}

QList<KeyChange> tapsFor(Millis length)
{
    QList<KeyChange> keys;
    for (Millis time = 700; time < length; time += 900)
        keys << tap(time, time % 7 < 3 ? "a" : "b");
    return keys;
}

} // namespace

void benchmark::timeTravel()
{
    constexpr Millis hour = 3'600'000;
    constexpr Millis tenMinutes = hour / 6;
    Session session("microbit", {});
    Timeline timeline;
    session.start(endlessGame(), 1, tapsFor(tenMinutes));
    reportValue("Simulation, ten minutes of the finished game",
                tenMinutes / millisecondsOf([&] { session.goToTime(tenMinutes); }),
                "times real time");
    timeline.add(session.takeNews(), tenMinutes);

    QList<double> screens;
    QList<double> variables;
    {
        WindowDriver app;
        app.click("continue");
        QRandomGenerator random(1);
        while (screens.size() < 30) {
            // Always backwards and late in the game, which is the dearest case.
            const Millis time = tenMinutes - 1000 * screens.size() - 1 - random.bounded(999);
            screens << millisecondsOf([&] {
                app.playfield()->setFrame(timeline.frameAt(time));
                app.playfield()->repaint();
            });
            variables << millisecondsOf([&] {
                session.goToTime(time);
                if (session.look().variables.isEmpty())
                    qFatal("The benchmark's game has no variables");
            });
        }
    }
    report("The screen of a moment in the tenth minute", screens);
    report("The variables of a moment in the tenth minute", variables);

    session.start(endlessGame(), 1, tapsFor(8 * hour));
    timeline = {};
    for (Millis time = 60'000; time <= 8 * hour; time += 60'000) {
        session.goToTime(time);
        timeline.add(session.takeNews(), time);
        if (time == hour || time == 8 * hour)
            reportValue(QString("Memory of app and sandbox after %1 h of play").arg(time / hour),
                        megabytesOf(QCoreApplication::applicationPid(), "Pss"), "MB");
    }
}
