#include "namelist.h"
#include "roster.h"
#include "support.h"

using namespace support;

class NameListTest : public QObject
{
    Q_OBJECT

private slots:
    void theSameClassHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const char *text) { QTest::newRow(name) << text; };
        row("plain", "Åse Berg\r\n\r\n  Jan   Nowak \n");
        row("numbered", "Class 7B\n1. Åse Berg\n2) Jan Nowak");
        row("bullets", "Our pupils:\n- Åse Berg\n• Jan Nowak");
        row("last first", "Berg, Åse\nNowak, Jan");
        row("quoted last first", "Name,Born\n\"Berg, Åse\",2013\n\"Nowak, Jan\",2014");
        row("ruled off", "-----\nÅse Berg\nJan Nowak\n```");
        row("two columns", "Åse,Berg\nJan,Nowak");
        row("pasted cells", "1\tÅse\tBerg\tF\tase@example.org\n2\tJan\tNowak\tM\tjan@example.org");
        row("whole and more", "Åse Berg;Oslo\nJan Nowak;Bergen");
        row("sep", "sep=|\nÅse|Berg\nJan|Nowak");
        row("english", "Pupils\n\nId,Surname,Name\n1,Berg,Åse\n2,Nowak,Jan\n,,\n");
        row("norwegian",
            "Klasseliste høsten;;\nEtternavn;Fornavn;Klasse\nBerg;Åse;7B\nNowak;Jan;7B");
        row("polish", "Lp.;Nazwisko;Imię\n1;Berg;Åse\n2;Nowak;Jan");
        row("swedish", "\"Förnamn\";\"Efternamn\";\"Namn\"\n\"Åse\";\"Berg\";\"x\"\nJan;Nowak;y");
        row("german", "Name;Vorname;Notiz\nBerg;Åse;\"zwei\nZeilen; \"\"so\"\"\"\nNowak;Jan;");
        row("stray quotes", "Name;Note\nÅse Berg;\"Å\" to us\nJan Nowak;\"tall");
        row("wide sep", "sep=§\nÅse§\"Berg\"\nJan§Nowak");
        row("latvian", "Nr.\tVārds, uzvārds\n1\tÅse Berg\n2\tJan Nowak");
        row("typed columns", "First name, Last name\nÅse, Berg\nJan, Nowak");
        row("mail", "To: Åse Berg <ase@example.org>; Jan Nowak <jan@example.org>;\n");
        row("mail, last first", "\"Berg, Åse\" <ase@example.org>, Nowak, Jan <jan@example.org>");
        row("mail in a column", "Åse Berg <ase@example.org>;7B\nJan Nowak <jan@example.org>;7B");
        row("accounts", "Brukernavn;Passord;Navn\nab;eple;Åse Berg\njn;plomme;Jan Nowak");
        row("passwords first", "Hasło;Kto\nJabłko;Åse Berg\nGruszka;Jan Nowak");
        row("aligned", "Åse Berg    aberg    Sun\nJan Nowak   jnowak   Moon\n");
        row("labelled",
            "Name: Åse Berg\nBenutzer: ab\nPasswort: Sun\n\nName: Jan Nowak\nPasswort: X");
        row("numbered on a line", "1. Åse Berg 2. Jan Nowak");
        row("one line", "Åse Berg, Jan Nowak");
    }
    void theSameClassHoweverItWasSaved()
    {
        QFETCH(QString, text);
        const auto names = namesFromText(text);
        QVERIFY(names);
        QCOMPARE(*names, QStringList({"Åse Berg", "Jan Nowak"}));
    }

    void oddNamesAndNamesakesStay()
    {
        const QStringList names{"Anna", "=1+1", "Anna", "<b>", "\"Bo", "O'Neil", "李"};
        QCOMPARE(*namesFromText(names.join('\n')), names);
        QCOMPARE(*namesFromText("Anna, Bo, Cleo,\nDag"),
                 QStringList({"Anna", "Bo", "Cleo", "Dag"}));
    }

    void longNamesAreTurnedRoundToo()
    {
        QCOMPARE(*namesFromText("Berg Lie, Åse Marie\nNowak, Jan"),
                 QStringList({"Åse Marie Berg Lie", "Jan Nowak"}));
    }

    void severalPupilsOnALineAreFoundOrCanBeAskedFor()
    {
        for (const char *separator : {", ", ",", ";", "\t"}) {
            const QString text = QString("Åse Berg%1Jan Nowak\nIda Lie%1Per Dahl\nBo Ek");
            QCOMPARE(*namesFromText(text.arg(separator)),
                     QStringList({"Åse Berg", "Jan Nowak", "Ida Lie", "Per Dahl", "Bo Ek"}));
        }
        const QString either = "Åse, Jan\nIda, Per";
        QCOMPARE(NameList::fromText(either)->severalALine, false);
        QCOMPARE(NameList::fromText(either, true)->names,
                 QStringList({"Åse", "Jan", "Ida", "Per"}));
        QVERIFY(!NameList::fromText("Åse\nJan")->severalALine.has_value());
    }

    void accountsGiveUserNamesAndNoPasswords()
    {
        for (const char *text :
             {"login,password\nida5,apple\nper6,pear",
              "Passwort;Benutzername\napple;ida5\npear;per6",
              "E-mail\nida5@example.org\nper6@example.org", "ida5@example.org, <per6@example.org>"})
            QCOMPARE(*namesFromText(text), QStringList({"ida5", "per6"}));
        QCOMPARE(*namesFromText("ida.lie\tApple\nper.ek\tPear"),
                 QStringList({"ida.lie", "per.ek"}));
    }

    void aBadByteSpoilsOnlyItsOwnName()
    {
        const QTemporaryDir folder;
        const QString file =
            writeBytes(folder.filePath("7b.csv"), "Jānis Wąs\n" + QByteArray("Zo\xeb Ek\n"));
        QCOMPARE(*namesFromFile(file), QStringList({"Jānis Wąs", "Zo\ufffd Ek"}));
    }

    void aListThatIsPastedAgainBringsOnlyTheNewcomers()
    {
        const Roster roster{{}, {}, {{"1", "Anna"}, {"2", "Anna (2)"}, {"3", "Bo"}}};
        QCOMPARE(roster.newcomersAmong({"Dag", "anna", "Anna", " BO", "Cleo"}),
                 QStringList({"Dag", "Cleo"}));
        QCOMPARE(roster.newcomersAmong({"Bo", "Bo"}), {"Bo"});
    }

    void aWindowsCodePageIsRead()
    {
        const QTemporaryDir folder;
        const QString file = writeBytes(folder.filePath("7b.csv"),
                                        "Imi\xea;Nazwisko\r\n\xa3ucja;W\xb9s\r\nJa\x9c;\xafuk\r\n");
        QCOMPARE(*namesFromFile(file), QStringList({"Łucja Wąs", "Jaś Żuk"}));
    }

    void whatIsNoListIsRefused()
    {
        const QTemporaryDir folder;
        QVERIFY(namesFromText("Name\n ;\n").error().message.contains("No names"));
        QCOMPARE(namesFromText(QString("Bo\n").repeated(500))->size(), 500);
        QVERIFY(namesFromText(QString("Bo\n").repeated(501)).error().message.contains("500"));
        QVERIFY(namesFromText(QString(2'000'000, '"')).error().message.contains("too long"));
        const QString workbook =
            writeBytes(folder.filePath("7b.xlsx"), {"PK\3\4\0\0\0\0xxxxxxxxx", 17});
        QVERIFY(namesFromFile(workbook).error().message.contains("CSV"));
    }
};

REGISTER_TEST(NameListTest)
#include "namelisttest.moc"
