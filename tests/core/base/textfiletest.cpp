#include "language.h"
#include "support.h"

#include <QStringEncoder>

using namespace support;

class TextFileTest : public QObject
{
    Q_OBJECT

private slots:
    void decodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const QString text = "let wąż = \"blåbær čūska\"\nx\n";
        for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
            QStringEncoder encoder(name, QStringEncoder::Flag::WriteBom);
            QTest::addRow("%s with a mark", name)
                << QByteArray(encoder(QString(text).replace("\n", "\r\n"))) << text;
        }
        for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            QTest::addRow("%s", name) << QByteArray(QStringEncoder(name)(text)) << text;
        QTest::newRow("Norwegian") << QByteArray("bl\xe5"
                                                 "b\xe6r \xf8y")
                                   << "blåbær øy";
        QTest::newRow("German") << QByteArray("Gr\xf6\xdf"
                                              "e")
                                << "Größe";
        QTest::newRow("Polish") << QByteArray("w\xb9\xbf \xb3\xea") << "wąż łę";
        QTest::newRow("Latvian") << QByteArray("\xe8\xfbska \xe2") << "čūska ā";
        QTest::newRow("ends in a code page letter") << QByteArray("// p\xe5") << "// på";
        QTest::newRow("French") << QByteArray("log(\"Mich\xe8le\")") << "log(\"Michèle\")";
        QTest::newRow("Latvian quotes") << QByteArray("\x84\xe8\xfbska\x93 \xe7"
                                                      "d")
                                        << "„čūska“ ēd";
        QTest::newRow("one short name") << QByteArray("Åse") << "Åse";
        QTest::newRow("one bad byte") << "Åse " + QByteArray("Ren\xe9") << "Åse Ren\ufffd";
        QTest::newRow("old Mac") << QByteArray("a\rb") << "a\nb";
        QTest::newRow("empty") << QByteArray() << "";
    }
    void decodes()
    {
        QFETCH(QByteArray, bytes);
        QTEST(decodeText(bytes).value_or("not text"), "text");
    }

    void namesWhyAFileCannotBeRead()
    {
        const QTemporaryDir folder;
        QVERIFY(
            readTextFile(folder.filePath("none"), 9).error().message.contains("does not exist"));
        QVERIFY(readTextFile(folder.path(), 9).error().message.contains("is a folder"));
        QVERIFY(readTextFile(writeBytes(folder.filePath("a"), "0123456789"), 9).error().tooLarge);
        QVERIFY(readTextFile(writeBytes(folder.filePath("b"), {"PK\3\4\0binary", 11}), 99)
                    .error()
                    .message.contains("not a text"));
    }

    void aDoubtfulFileIsNotGuessedAt()
    {
        const QTemporaryDir folder;
        const QByteArray bytes("Micha\xb3\nAnna\n");
        QVERIFY(readTextFile(writeBytes(folder.filePath("a"), bytes), 99)
                    .error()
                    .message.contains("save it as UTF-8"));
        QCOMPARE(decodeTextAs(bytes, "windows-1250"), "Michał\nAnna\n");
    }

    void picksALanguageForTheSystem()
    {
        QCOMPARE(languageFor({"nn-NO"}), "nb");
        QCOMPARE(languageFor({"no_NO.UTF-8"}), "nb");
        QCOMPARE(languageFor({"fi-FI", "sv-FI"}), "sv");
        QCOMPARE(languageFor({"ja"}), "en");
    }
};

REGISTER_TEST(TextFileTest)
#include "textfiletest.moc"
