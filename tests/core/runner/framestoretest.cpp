#include "support.h"
#include "timeline.h"

#include <QRandomGenerator>

using namespace support;

namespace {

/// Its drawing does not compress.
Frame noise(QRandomGenerator &random, qsizetype bytes)
{
    Frame frame{{QString::number(random.generate()), ".a"}, {1, 255}, {{'a', "#ff0000"}}};
    while (frame.drawing.size() < bytes)
        frame.drawing += char(random.generate());
    return frame;
}

} // namespace

class FrameStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void behavesLikeAList()
    {
        QRandomGenerator random(1);
        FrameStore store;
        QList<Frame> list;
        for (int round = 0; round < 300; ++round) {
            for (int count = random.bounded(200); count > 0; --count) {
                list << noise(random, random.bounded(200) == 0 ? 100'000 : 10);
                store.append(list.last());
            }
            for (int count = random.bounded(100); count > 0 && !list.isEmpty(); --count) {
                list.removeFirst();
                store.dropFirst();
            }
            if (random.bounded(3) == 0) {
                list.resize(random.bounded(list.size() + 1));
                store.truncate(list.size());
            }
            QCOMPARE(store.size(), list.size());
            for (const qsizetype index : {qsizetype(-1), qsizetype(0), list.size() / 2,
                                          list.size() - 2, list.size() - 1, list.size()})
                QVERIFY(store.at(index) == list.value(index));
        }
    }

    void aTimelineOfHeavyFramesIsShort()
    {
        constexpr qsizetype bytes = 20'000;
        constexpr Millis fitting = Timeline::mostFrameBytes / bytes;
        QRandomGenerator random(1);
        Timeline timeline;
        QList<Frame> frames;
        for (Millis time = 0; time < 3 * fitting; ++time)
            timeline.add({{time, frames.emplace_back(noise(random, bytes))}}, time);
        QVERIFY(std::abs(timeline.end() - timeline.start() - fitting) < fitting / 10);
        QVERIFY(timeline.frameAt(timeline.start()) == frames[timeline.start()]);
    }
};

REGISTER_TEST(FrameStoreTest)
#include "framestoretest.moc"
