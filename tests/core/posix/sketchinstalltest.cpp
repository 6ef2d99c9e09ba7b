#include "../sketch/sketches.h"
#include "sketch/sketchcompiler.h"

#include <QDirIterator>
#include <QProcess>
#include <QStringEncoder>

using namespace snake;

/// On a computer with no compiler.
class SketchInstallTest : public QObject
{
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    const QString m_lesson = SOURCE_DIR "/lessons/arduino/7-speed/2-limit.ino";
    QTemporaryDir m_noTools;

private slots:
    void initTestCase() { qputenv("PATH", m_noTools.path().toUtf8()); }
    void cleanupTestCase() { qputenv("PATH", m_path); }

    void everyLessonRuns()
    {
        int count = 0;
        for (QDirIterator files(SOURCE_DIR "/lessons", {"*.ino"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const auto run = sketches::play(*readProgram(files.next()), {1000});
            QVERIFY2(!run.fault && !run.frames().isEmpty(), qPrintable(files.filePath()));
        }
        QVERIFY(count > 0);
    }

    void anEditSaysWhatToInstall()
    {
        const QString edited = QString(*readProgram(m_lesson)).replace("250", "200");
        const Diagnostic fault = sketches::play(edited).fault.value_or(Diagnostic());
        QCOMPARE(fault.id(), "missing-tool");
        QVERIFY(fault.message().contains("package g++"));
    }

    void aLessonRunsHoweverItWasSaved()
    {
        const QString source = *readProgram(m_lesson);
        const QString windows = QString(source).replace("\n", "\r\n");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows);
        const QTemporaryDir folder;
        for (const QByteArray &bytes :
             {"\xef\xbb\xbf" + windows.toUtf8(), wide, source.trimmed().toUtf8()}) {
            const auto saved = readProgram(support::writeBytes(folder.filePath("a.ino"), bytes));
            QVERIFY(saved);
            QCOMPARE(sketches::play(*saved, {600}).events, sketches::play(source, {600}).events);
        }
    }

    void aMovedFolderUsesItsOwnSketches()
    {
        const QTemporaryDir folder(QDir::tempPath() + "/På pinnen XXXXXX");
        for (const QString name : {"snake-school", "snake-school-sketch"})
            QVERIFY(QFile::copy(QCoreApplication::applicationDirPath() + '/' + name,
                                folder.filePath(name)));
        const auto statusOfRun = [&] {
            QProcess process;
            process.start(folder.filePath("snake-school"),
                          {"run", m_lesson, "--board", "arduino", "--seconds", "1"});
            return process.waitForFinished() ? process.exitCode() : -1;
        };
        QCOMPARE(statusOfRun(), 2);
        support::copyFolder(SketchCompiler::precompiledFolder(), folder.filePath("sketches"));
        QCOMPARE(statusOfRun(), 0);
    }
};

REGISTER_TEST(SketchInstallTest)
#include "sketchinstalltest.moc"
