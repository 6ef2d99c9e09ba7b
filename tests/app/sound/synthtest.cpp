#include "sound/synth.h"
#include "support.h"

using namespace support;

class SynthTest : public QObject
{
    Q_OBJECT

    static constexpr int rate = 48'000;

    static std::vector<std::int16_t> render(Synth &synth, int ms)
    {
        std::vector<std::int16_t> samples(size_t(ms) * rate / 1000);
        synth.render(samples);
        return samples;
    }

    static int loudest(const std::vector<std::int16_t> &samples)
    {
        return *std::ranges::max_element(samples);
    }

private slots:
    void hasThePitchAndLength_data()
    {
        QTest::addColumn<int>("hertz");
        QTest::addColumn<int>("ms");
        QTest::newRow("blip") << 523 << 20;
        QTest::newRow("low") << 139 << 1000;
        QTest::newRow("high") << 1319 << 375;
    }
    void hasThePitchAndLength()
    {
        QFETCH(int, hertz);
        QFETCH(int, ms);
        Synth synth(rate);
        synth.play(hertz, ms);
        const auto samples = render(synth, ms + 50);
        QList<int> risings;
        int lastSound = 0;
        for (int i = 1; i < int(samples.size()); ++i) {
            if (samples[i - 1] < 0 && samples[i] >= 0 && i < ms * rate / 1000 - 5)
                risings << i;
            lastSound = samples[i] != 0 ? i : lastSound;
        }
        const double measured =
            double(risings.size() - 1) * rate / (risings.last() - risings.first());
        QVERIFY2(std::abs(measured / hertz - 1) < 0.003, qPrintable(QString::number(measured)));
        QVERIFY(std::abs(lastSound * 1000.0 / rate - ms) < 0.2);
        QVERIFY(synth.isSilent());
    }

    void neverClicks()
    {
        const auto steepest = [](const std::vector<std::int16_t> &samples) {
            int most = 0;
            for (size_t i = 1; i < samples.size(); ++i)
                most = std::max(most, std::abs(samples[i] - samples[i - 1]));
            return most;
        };
        Synth steady(rate);
        steady.play(262, 0);
        const int allowed = steepest(render(steady, 100)) * 5 / 4;

        Synth synth(rate);
        std::vector<std::int16_t> samples{0};
        const QList<std::function<void()>> actions{
            [&] { synth.play(262, 0); },   [&] { synth.play(165, 7); }, [&] { synth.play(220, 0); },
            [&] { synth.setVolume(0.1); }, [&] { synth.setVolume(1); }, [&] { synth.silence(); }};
        for (const auto &action : actions) {
            action();
            std::ranges::copy(render(synth, 13), std::back_inserter(samples));
        }
        QVERIFY(steepest(samples) <= allowed);
        QCOMPARE(samples.back(), 0);
    }

    void volumeScalesIt()
    {
        Synth synth(rate);
        synth.play(440, 0);
        const int full = loudest(render(synth, 50));
        synth.setVolume(0.5);
        render(synth, 10);
        QVERIFY(std::abs(loudest(render(synth, 50)) - full / 2) < 20);
    }
};

REGISTER_TEST(SynthTest)
#include "synthtest.moc"
