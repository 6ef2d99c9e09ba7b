#include "inbackground.h"
#include "support.h"

#include <QSemaphore>

using namespace snake;

class SerialWorkerTest : public QObject
{
    Q_OBJECT

private slots:
    void jobsRunInOrderAndOnlyThoseSinceACancelAnswer()
    {
        QList<int> ran;
        QList<int> answered;
        SerialWorker worker;
        for (const int number : {1, 2, 3}) {
            worker.run([&, number](const Cancelled &) { return (ran << number).last(); },
                       [&](int result) { answered << result; });
            if (number == 1)
                worker.cancel();
        }
        worker.wait();
        QCOMPARE(ran, QList({1, 2, 3}));
        QVERIFY(answered.isEmpty());
        QTRY_COMPARE(answered, QList({2, 3}));
    }

    void theDestructorCancelsWaitsAndDeletesOnTheThread()
    {
        QStringList order;
        auto worker = std::make_unique<SerialWorker>();
        auto *adopted = new QObject;
        connect(adopted, &QObject::destroyed,
                [&] { order << (QThread::currentThread() == thread() ? "here" : "there"); });
        worker->adopt(adopted);
        worker->run(
            [&](const Cancelled &cancelled) {
                while (!cancelled())
                    QThread::msleep(1);
                return order << "cancelled";
            },
            [&](const QStringList &) { order << "answered"; });
        worker.reset();
        QCoreApplication::processEvents();
        QCOMPARE(order, QStringList({"cancelled", "there"}));
    }

    void aResultIsNotOvertakenByItsWorkersDeletion()
    {
        int result = 0;
        inBackground(
            this, [](const Cancelled &) { return 7; }, [&](int value) { result = value; });
        waitForBackgroundWork();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTRY_COMPARE(result, 7);
    }

    void anOwnerDoesNotWaitForItsBackgroundWork()
    {
        QSemaphore ownerIsGone;
        bool wasCancelled = false;
        inBackground(
            std::make_unique<QObject>().get(),
            [&](const Cancelled &cancelled) {
                return wasCancelled = ownerIsGone.tryAcquire(1, 10'000) && cancelled();
            },
            [](bool) { QFAIL("Nobody is left to answer"); });
        ownerIsGone.release();
        waitForBackgroundWork();
        QVERIFY(wasCancelled);
        QTRY_VERIFY(backgroundWorkers()->children().isEmpty());
    }
};

REGISTER_TEST(SerialWorkerTest)
#include "serialworkertest.moc"
