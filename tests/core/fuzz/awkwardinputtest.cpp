#include "controls.h"
#include "protocol.h"
#include "support.h"
#include "workfolder.h"

using namespace support;

/// Small inputs that a reader once got wrong.
class AwkwardInputTest : public QObject
{
    Q_OBJECT

private slots:
    void aNameThatIsCutAtASpaceFindsItsWork()
    {
        const QTemporaryDir root;
        const WorkFolder folder(root.path());
        const QStringList names{QString(WorkFolder::longestName - 1, 'a') + " Berg"};
        Work work = folder.load(names).work;
        work.buffers["code"] = "mine";
        QVERIFY(folder.save(work, {}));
        QCOMPARE(folder.load(names).work.buffers["code"], "mine");
    }

    void workWithTheHighestCounterCanGoOn()
    {
        Work work{.pupils = {"0a1b2c3d4e5f"}, .changes = (qint64(1) << 52) - 1};
        for (const QString code : {"a", "b", "c"}) {
            const Work before = work;
            work.buffers["code"] = code;
            work.stamp(before, "sitting");
            const auto read = workFromJson(toJson(work));
            QVERIFY(read);
            work = *read;
            QCOMPARE(work.buffers["code"], code);
        }
    }

    void aSwapTimerWithNoIntervalIsNoTimer()
    {
        const Controls controls{.until = {{Control::SwapTimer, 60'000}}};
        QCOMPARE(controls.timeToSwap(1000), 0);
    }

    void aStatusWithTooLongAProgramIsReadWithoutIt()
    {
        QByteArray bytes = toJson(Status{QString(24, 'a'), {}, {.program = "CODE"}});
        const auto status = statusFromJson(bytes.replace("CODE", QByteArray(100'001, 'x')));
        QVERIFY(status);
        QCOMPARE(status->activity.program, "");
    }

    void theChildsTimesLeaveRoomToAdd()
    {
        const QByteArray line = "{'now': T, 'next': T, 'events': [{'t': T, 'tone': 440}]}";
        const auto reply = protocol::parseReply(
            QByteArray(line).replace('\'', '"').replace("T", "9223372036854775807"), {});
        QVERIFY(reply);
        for (const Millis time : {reply->now, *reply->next, reply->events.first().time})
            QCOMPARE(time, Millis(1) << 53);
    }
};

REGISTER_TEST(AwkwardInputTest)
#include "awkwardinputtest.moc"
