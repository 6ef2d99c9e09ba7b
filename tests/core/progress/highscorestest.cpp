#include "highscores.h"
#include "support.h"

using namespace support;

class HighScoresTest : public QObject
{
    Q_OBJECT

private slots:
    void theSampleOfFormat1Opens()
    {
        const QTemporaryDir folder;
        const HighScores scores(writeBytes(folder.filePath("s.json"),
                                           readBytes(SOURCE_DIR "/tests/samples/scores-1.json")));
        QVERIFY(scores.table("microbit") == QList<HighScore>({{"Åse", 12}, {"", 3}}));
        QCOMPARE(scores.best("canvas 12x8 wrap 200 steady never", "Åse"), 40);
        QCOMPARE(scores.notice(), "");
    }

    void twoWindowsKeepEachOthersRecords()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("new/s.json");
        HighScores first(file);
        HighScores second(file);
        QVERIFY(first.submit("canvas", "A", 5) && second.submit("canvas", "<b>", 7));
        QVERIFY(!second.submit("canvas", "A", 5) && !first.submit("arduino", "A", 0));
        QVERIFY(HighScores(file).table("canvas") == QList<HighScore>({{"<b>", 7}, {"A", 5}}));
    }

    void aDamagedFileIsSetAside()
    {
        const QTemporaryDir folder;
        const QByteArrayList damaged{"{\"format\": 1, \"sco", QByteArray(99, 0), "",
                                     "{\"format\": 1, \"scores\": [{\"score\": 1}]}"};
        for (int i = 0; i < damaged.size(); ++i) {
            HighScores scores(writeBytes(folder.filePath("s.json"), damaged[i]));
            QVERIFY(scores.submit("canvas", "A", 1));
            const QString kept = QString("s.json.damaged-%1").arg(i + 1);
            QVERIFY(scores.notice().contains(kept) && QFile::exists(folder.filePath(kept)));
            QCOMPARE(readBytes(folder.filePath(kept)), damaged[i]);
        }
    }

    void aNewerFileIsLeftAlone()
    {
        const QTemporaryDir folder;
        HighScores scores(writeBytes(folder.filePath("s.json"), "{\"format\": 2}"));
        QVERIFY(scores.submit("canvas", "A", 1) && scores.notice().contains("newer"));
        QCOMPARE(readBytes(folder.filePath("s.json")), "{\"format\": 2}");
    }

    void aFailedSaveIsReported()
    {
        const QTemporaryDir folder;
        HighScores scores(writeBytes(folder.filePath("file"), "") + "/s.json");
        QVERIFY(scores.submit("canvas", "A", 1) && scores.notice().contains("could not be saved"));
        QCOMPARE(scores.best("canvas", "A"), 1);
    }
};

REGISTER_TEST(HighScoresTest)
#include "highscorestest.moc"
