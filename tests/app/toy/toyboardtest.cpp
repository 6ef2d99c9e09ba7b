#include "exporter.h"
#include "playfield/devices.h"
#include "playfield/windowfield.h"
#include "windowdriver.h"

using namespace support;

/// Adds a board that lives wholly in this folder, and that no source of the product names.
class ToyBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(!findBoard("toy"));
        addBoard({.id = "toy",
                  .syntax = Syntax::JavaScript,
                  .fileName = "pegs.js",
                  .runner = "toy-sandbox",
                  .fileEndings = {"js"},
                  .cellPattern = "hole %1-%2",
                  .calls = {{"peg", "(|)", "(x, y)", "Puts in a peg."}}});
        exporters()["toy"] = {[](const QString &source, const Cancelled &) {
            return ExportFiles{{"pegs.js", source.toUtf8()}};
        }};
        devices()["toy"] = {
            .name = [] { return "Pegboard"; },
            .playfield =
                [] {
                    return new WindowField({.page = {300, 300}, .screen = {0, 0, 300, 300}});
                },
            .homeGuide = [] { return HomeGuide::folder("Play with real pegs", "pegs"); }};
    }

    void everyBoardHasARowInEachTable()
    {
        for (const Board &board : boards())
            QVERIFY2(exporters().contains(board.id) && devices().contains(board.id),
                     qPrintable(board.id));
    }

    void itsProgramsAreExported()
    {
        const Export files = exportProgram(checkedBoard("toy"), "peg(1, 2)");
        QVERIFY(files && files->value("pegs.js") == "peg(1, 2)");
        QVERIFY(!exportProgram(checkedBoard("toy"), "peg(1, 2"));
    }

    void aPupilTakesItsCourse()
    {
        const QTemporaryDir data;
        copyFolder(SOURCE_DIR "/tests/app/toy/course", data.filePath("courses/pegs"));
        WindowDriver app(data.path());
        app.click("course-pegs");
        app.click("build");
        QTest::keyClicks(app.editor(), "pe");
        QTest::keyClick(app.editor(), Qt::Key_Tab);
        QTest::keyClicks(app.editor(), "1, 0");
        QCOMPARE(app.editor()->code(), "peg(1, 0)");
        QTRY_COMPARE(app.playfield()->frame().rows.value(0), ".a........");

        app.click("check");
        QTRY_VERIFY2(app.label("problem").contains("hole 4-5"), qPrintable(app.label("problem")));
        app.typeOver("1, 0", "4, 5");
        app.click("check");
        QTRY_VERIFY(app.label("success").startsWith("It works"));
        app.click("takeHome");
        QTRY_COMPARE(app.label("exportStatus"), "Your program is ready to go.");
    }
};

REGISTER_TEST(ToyBoardTest)
#include "toyboardtest.moc"
