#include "aimedseeds.h"
#include "support.h"

using namespace support;

class AimedSeedsTest : public QObject
{
    Q_OBJECT

private slots:
    void firstRandomsAreThoseOfTheBoards()
    {
        for (const char *board : {"terminal", "canvas", "browser"}) {
            const auto program =
                Compiler().compile(board, "console.log(Math.random()); console.log(Math.random())");
            QVERIFY(program);
            Sandbox sandbox(board);
            for (const quint32 seed : {0U, 1U, 2U, 4711U, 0x7fffffffU, 0xffffffffU}) {
                sandbox.restart(*program, seed);
                const QStringList printed = Recording{sandbox.advance(10), {}}.text().split('|');
                QCOMPARE(printed.size(), 2);
                QVERIFY((std::array{printed[0].toDouble(), printed[1].toDouble()})
                        == firstRandoms(seed));
            }
        }
    }
};

REGISTER_TEST(AimedSeedsTest)
#include "aimedseedstest.moc"
