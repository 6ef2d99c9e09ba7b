#include "support.h"

using namespace support;

class ExportCommandTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    CommandOutput exportAs(const QString &board, const QByteArray &source,
                           const QStringList &more = {}, const QStringList &environment = {})
    {
        const QString program = writeBytes(m_folder->filePath("program"), source);
        return runSnakeSchool(
            QStringList{"export", program, "--board", board, "--out", m_folder->filePath("out")}
                + more,
            environment);
    }

private slots:
    void init() { m_folder.emplace(); }

    void overwritesOnlyByForce()
    {
        const QString script = m_folder->filePath("out/snake.js");
        const CommandOutput first = exportAs("terminal", "let a = 1");
        QVERIFY(first.out.endsWith(m_folder->filePath("out/package.json") + '\n' + script + '\n'));
        QCOMPARE(first.out.count(m_folder->filePath("out/node_modules/")), 7);
        QCOMPARE(first.status, 0);

        const CommandOutput second = exportAs("terminal", "let a = 2");
        QVERIFY(second.errors.contains(script) && second.errors.contains("--force"));
        QCOMPARE(second.status, 2);
        QCOMPARE(readBytes(script), "let a = 1");

        QCOMPARE(exportAs("terminal", "let a = 2", {"--force"}).status, 0);
        QCOMPARE(readBytes(script), "let a = 2");
    }

    void refusesAFaultyProgram_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *board, const QByteArray &source,
                            const char *cause) { QTest::newRow(name) << board << source << cause; };
        row("syntax", "microbit", "\nled.plot(1, 2", "Line 2: This “(” is never closed");
        row("script", "canvas", "\nconsole.log(1", "Line 2: This “(” is never closed");
        row("page", "browser", "<p>\n<script>f(1</script>", "Line 2: This “(” is never closed");
        row("sketch", "arduino", "void setup() {}\nvoid loop() { delay(1) }", "Line 2: ");
        row("MakeCode", "microbit", "\nvar a = 1", "Line 2: A real micro:bit");
        row("huge", "canvas", QByteArray(3'000'000, ' '), "too large");
    }
    void refusesAFaultyProgram()
    {
        QFETCH(QString, board);
        QFETCH(QByteArray, source);
        QFETCH(QString, cause);
        const CommandOutput output = exportAs(board, source);
        QVERIFY2(output.errors.contains(cause), qPrintable(output.errors));
        QCOMPARE(output.status, 1);
        QVERIFY(!QFile::exists(m_folder->filePath("out")));
    }

    void refusesBadUsage()
    {
        QCOMPARE(exportAs("canvas", QByteArray("\0\0\0\1binary", 10)).status, 2);
        QCOMPARE(exportAs("canvas", "", {"--out", ""}).status, 2);
        writeBytes(m_folder->filePath("out"), "a file");
        QCOMPARE(exportAs("canvas", "", {"--force"}).status, 2);
        QCOMPARE(readBytes(m_folder->filePath("out")), "a file");
    }

    void onlyASketchNeedsNoTools()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("Here the tools come with the program");
        const QStringList noTools{"PATH=" + m_folder->path()};
        QCOMPARE(exportAs("microbit", "led.plot(0, 0)", {}, noTools).status, 2);
        QCOMPARE(exportAs("arduino", "void setup() {}\nvoid loop() {}", {}, noTools).status, 0);
    }
};

REGISTER_TEST(ExportCommandTest)
#include "exportcommandtest.moc"
