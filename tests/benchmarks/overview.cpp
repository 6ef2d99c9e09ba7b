#include "benchmark.h"
#include "sampleclass.h"
#include "windowdriver.h"

#include <QListView>

using namespace support;

namespace {

QList<double> timesToOpen(int pupils)
{
    SampleClass sample(SampleClass::numberedNames(pupils));
    for (int pupil = 0; pupil < pupils; ++pupil)
        sample.seat({pupil}, {6, 0});
    sample.writeStatuses();
    QList<double> samples;
    while (samples.size() < 10) {
        WindowDriver app;
        app.settings.setClasses({{sample.path(), sample.roster.name}});
        samples << benchmark::millisecondsOf([&] {
            app.click("teacher");
            app.click("tab-class");
            const auto *seats = app.find<QListView>("seats");
            while (seats->model()->rowCount() < pupils)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            app.window.repaint();
        });
    }
    return samples;
}

} // namespace

void benchmark::overview()
{
    QList<double> medians;
    for (const int pupils : {30, 100, 300})
        medians << report(QString("Opening the overview of %1 pupils").arg(pupils),
                          timesToOpen(pupils));
    reportValue("The time for 300 over the time for 30", medians.last() / medians.first(), "times");
}
