#include "drawing.h"
#include "support.h"

using namespace support;

/// The canvas gives the window no more than it can paint, and says so.
class HeavyDrawingTest : public QObject
{
    Q_OBJECT

    struct Outcome
    {
        Drawing last;
        /// Warnings and faults.
        QStringList complaints;
        qsizetype longestReply = 0;
    };

    static Outcome draw(const QString &statements, Millis length)
    {
        const auto program = Compiler().compile(
            "canvas",
            "const pen = game.getContext('2d'), any = () => 300 * Math.random()\n" + statements, {},
            Compiler::Variables::Watched);
        Sandbox sandbox("canvas");
        sandbox.start(*program, 1);
        Outcome outcome;
        QByteArray last;
        while (sandbox.now() < length) {
            qsizetype reply = 0;
            for (const Event &event : sandbox.advance(length)) {
                if (const auto *frame = event.as<Frame>()) {
                    last = frame->drawing;
                    reply += last.size();
                } else if (const auto *warning = event.as<Warning>()) {
                    outcome.complaints << warning->diagnostic.fullMessage();
                } else if (const auto *fault = event.as<Diagnostic>()) {
                    outcome.complaints << fault->fullMessage();
                }
            }
            outcome.longestReply = std::max(outcome.longestReply, reply);
        }
        outcome.last = Drawing::fromJson(last);
        return outcome;
    }

    static qsizetype cornersAndLetters(const Drawing &drawing)
    {
        qsizetype count = 0;
        for (const Drawing::Shape &shape : drawing.shapes) {
            count += shape.text.size();
            for (const QList<QPointF> &polygon : shape.polygons)
                count += polygon.size();
        }
        return count;
    }

private slots:
    void tooMuchIsLeftOutAndNamed_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<bool>("lacksBeginPath");
        QTest::addColumn<int>("most");
        QTest::newRow("a long path")
            << "for (let i = 0; i < 50000; i++) pen.lineTo(any(), any())\npen.stroke()" << false
            << 2000;
        QTest::newRow("a long filled path")
            << "for (let i = 0; i < 50000; i++) pen.lineTo(any(), any())\npen.fill()" << false
            << 5000;
        QTest::newRow("wide lines") << "pen.lineWidth = 1e5\nfor (let i = 0; i < 900; i++) "
                                       "pen.strokeRect(any(), any(), 1, 1)"
                                    << false << 1000;
        QTest::newRow("large circles") << "for (let i = 0; i < 1500; i++) { pen.beginPath(); "
                                          "pen.arc(any(), any(), 900, 0, 7)\npen.fill() }"
                                       << false << 10'000;
        QTest::newRow("large texts") << "pen.font = '200px serif'\nfor (let i = 0; i < 1500; i++) "
                                        "pen.fillText('W'.repeat(300), 0, any())"
                                     << false << 3000;
        QTest::newRow("a path that is never begun")
            << "setInterval(() => { pen.arc(any(), any(), 9, 0, 7)\npen.fill() }, 1)" << true
            << 30'000;
        QTest::newRow("such a path, painted many times a picture")
            << "setInterval(() => { pen.clearRect(0, 0, 300, 300); for (let i = 0; i < 60; i++) {\n"
               "pen.arc(any(), any(), 9, 0, 7); pen.fill(); pen.stroke() } }, 50)"
            << true << 30'000;
    }
    void tooMuchIsLeftOutAndNamed()
    {
        QFETCH(QString, statements);
        QFETCH(bool, lacksBeginPath);
        QFETCH(int, most);
        const Outcome outcome = draw(statements, 600);
        const Diagnostic expected{
            lacksBeginPath ? Problem::PathNeverBegun : Problem::TooMuchDrawing, {.line = 3}};
        QCOMPARE(outcome.complaints, {expected.fullMessage()});
        QVERIFY(!outcome.last.shapes.isEmpty());
        QCOMPARE_LE(cornersAndLetters(outcome.last), most);
        QCOMPARE_LE(outcome.longestReply, 2'000'000);
    }

    void anOrdinaryPictureIsWhole_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<int>("least");
        QTest::newRow("a chequered ground")
            << "for (let i = 0; i < 1600; i++) pen.fillRect(i % 40 * 7.5, (i / 40 | 0) * 7.5, 7, 7)"
            << 8000;
        QTest::newRow("a long round snake") << "for (let i = 0; i < 900; i++) { pen.beginPath(); "
                                               "pen.arc(any(), any(), 5, 0, 7); pen.fill() }"
                                            << 29'700;
        QTest::newRow("a grid, stroked line by line")
            << "for (let x = 0; x < 300; x += 3) { pen.moveTo(x, 0); pen.lineTo(x, 300); "
               "pen.stroke() }"
            << 200;
        QTest::newRow("a fading trail")
            << "setInterval(() => { pen.fillStyle = '#0002'; pen.fillRect(0, 0, 300, 300); "
               "pen.fillRect(any(), 9, 9, 9) }, 1)"
            << 200;
        QTest::newRow("a score that is rubbed out")
            << "pen.font = '40px serif'; setInterval(() => { pen.clearRect(0, 0, 99, 50); "
               "pen.fillText('Score: 100', 5, 40) }, 1)"
            << 10;
    }
    void anOrdinaryPictureIsWhole()
    {
        QFETCH(QString, statements);
        QFETCH(int, least);
        const Outcome outcome = draw(statements, 600);
        QCOMPARE(outcome.complaints, QStringList());
        QCOMPARE_GE(cornersAndLetters(outcome.last), least);
    }

    void smoothingCostsMoreForWhatLiesOffTheScreen()
    {
        const auto line = [](double length, double width) {
            return Drawing::Shape{.lineWidth = width, .polygons = {{{0, 0}, {length, length}}}}
                .smoothingWork(2);
        };
        QCOMPARE_GE(line(30'000, 1), 1000 * line(300, 1));
        QCOMPARE_GE(line(1, 30'000), 1000 * line(300, 1));
    }
};

REGISTER_TEST(HeavyDrawingTest)
#include "heavydrawingtest.moc"
