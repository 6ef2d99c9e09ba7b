#include "sketches.h"

using namespace snake;

class SketchContainmentTest : public QObject
{
    Q_OBJECT

    const QString m_functions = "\nvoid setup() {} void loop() {}";

private slots:
    void includesNoFile_data()
    {
        QTest::addColumn<QString>("directive");
        QTest::newRow("plain") << "#include \"%1\"";
        QTest::newRow("through a macro") << "#define FILE \"%1\"\n#include FILE";
        QTest::newRow("over two lines") << "#inc\\\nlude \"%1\"";
        QTest::newRow("asking for it") << "#if __has_include(\"%1\")\n#endif";
    }

    void includesNoFile()
    {
        QFETCH(QString, directive);
        const QTemporaryDir folder;
        const QString path = support::writeBytes(folder.filePath("own.h"), "int own;\n");
        const auto run = sketches::play(directive.arg(path) + m_functions);
        QCOMPARE(run.fault.value_or(Diagnostic()).id(), "unsupported");
    }

    void aConstructorCannotCallTheSystem()
    {
        const QTemporaryDir folder;
        const auto run =
            sketches::play("extern \"C\" int creat(const char *, int);\nint made = creat(\""
                           + folder.filePath("scores") + "\", 0600);" + m_functions);
        QVERIFY(run.fault && run.fault->message().contains("creat"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

REGISTER_TEST(SketchContainmentTest)
#include "sketchcontainmenttest.moc"
