#include "../sketch/sketches.h"
#include "childprocess.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace snake;

class SketchLimitsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    const QString m_functions = "\nvoid setup() {} void loop() {}";

    /// The number after a label, in one of the kernel's reports on a process.
    static QString figure(const QByteArray &report, const QString &label)
    {
        return QRegularExpression(label + "\\s+(\\w+)").match(QString(report)).captured(1);
    }

    /// Makes a shell script the only `g++` there is.
    static void standInForCompiler(const QTemporaryDir &folder, const QByteArray &script)
    {
        const QString path = support::writeBytes(
            folder.filePath("g++"), "#!/bin/sh\nPATH='" + qgetenv("PATH") + "'\n" + script + '\n');
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", folder.path().toUtf8());
    }

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void aConstructorRunsConfined()
    {
        const auto program = Compiler().compile(
            "arduino", "struct Slow { Slow() { delay(500); } } slow;" + m_functions);
        QVERIFY(program);
        ChildProcess child("snake-school-sketch", {"arduino"});
        QVERIFY(child.started());
        for (const QJsonObject &command :
             {QJsonObject{{"program", program->script}, {"seed", 1}}, QJsonObject{{"until", 10}}})
            child.process().write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n');
        QCOMPARE(child.waitForLine({}), ChildProcess::Wait::Done);
        QCOMPARE(QJsonDocument::fromJson(child.process().readLine())["next"].toInt(), 500);

        const QString folder = QString("/proc/%1/").arg(child.process().processId());
        const QString filters = "Seccomp_filters:";
        QCOMPARE(figure(support::readBytes(folder + "status"), filters).toInt(),
                 figure(support::readBytes("/proc/self/status"), filters).toInt() + 1);
        const QByteArray limits = support::readBytes(folder + "limits");
        for (const char *limit : {"Max file size", "Max processes", "Max open files"})
            QCOMPARE(figure(limits, limit), "0");
        QVERIFY(figure(limits, "Max data size").toLongLong() > 0);
    }

    void theCompilerIsLimited()
    {
        const QTemporaryDir folder;
        standInForCompiler(folder, "cat /proc/self/limits > \"$0.limits\"; pwd > \"$0.folder\"");
        QVERIFY(!Compiler().compile("arduino", m_functions));
        const QByteArray limits = support::readBytes(folder.filePath("g++.limits"));
        QCOMPARE(figure(limits, "Max cpu time"), "10");
        QCOMPARE(figure(limits, "Max address space").toInt(), 512 << 20);
        QCOMPARE(figure(limits, "Max file size").toInt(), 32 << 20);
        const QString workFolder = support::readBytes(folder.filePath("g++.folder")).trimmed();
        QVERIFY(!workFolder.isEmpty() && !QFile::exists(workFolder));
    }

    void cancellingEndsTheCompilersOwnChildren()
    {
        const QTemporaryDir folder;
        standInForCompiler(folder,
                           "sleep 60 & echo $! > \"$0.new\"; mv \"$0.new\" \"$0.id\"; wait");
        const QString idFile = folder.filePath("g++.id");
        const auto program =
            Compiler().compile("arduino", m_functions, [&] { return QFile::exists(idFile); });
        QVERIFY(!program);
        QCOMPARE(program.error().id(), "inconclusive");
        const QString process = "/proc/" + support::readBytes(idFile).trimmed();
        QTRY_VERIFY(!QFile::exists(process + "/exe"));
    }

    void aWaitingCompilerIsUsedUnlessItIsLost_data()
    {
        QTest::addColumn<QString>("loss");
        QTest::addColumn<int>("starts");
        QTest::newRow("none") << "true" << 1;
        QTest::newRow("ended") << "echo $PPID > \"$0.runner\"; pwd >> \"$0.starts\"; exit 1" << 2;
        QTest::newRow("its folder cleared out") << "rmdir \"$PWD\"" << 2;
    }

    void aWaitingCompilerIsUsedUnlessItIsLost()
    {
        QFETCH(QString, loss);
        QFETCH(int, starts);
        const QTemporaryDir folder;
        standInForCompiler(folder, "[ -e \"$0.starts\" ] || { " + loss.toUtf8()
                                       + "; }; pwd >> \"$0.starts\"; exec g++ \"$@\"");
        const auto folders = [&] {
            return QString(support::readBytes(folder.filePath("g++.starts")))
                .split('\n', Qt::SkipEmptyParts);
        };
        Compiler compiler;
        compiler.warmUp("arduino");
        QTRY_COMPARE(folders().size(), 1);
        if (const QByteArray id = support::readBytes(folder.filePath("g++.runner")); !id.isEmpty())
            QTRY_VERIFY(!QFile::exists("/proc/" + id.trimmed() + "/exe"));

        QVERIFY(compiler.compile("arduino", m_functions));
        QCOMPARE(folders().size(), starts);
        for (const QString &used : folders())
            QVERIFY(!QFile::exists(used));
    }

    void aCompilerThatGivesNoAnswer_data()
    {
        QTest::addColumn<QString>("complaint");
        QTest::addColumn<QString>("id");
        QTest::newRow("half installed") << "g++: fatal error: cannot execute cc1plus"
                                        << "missing-tool";
        QTest::newRow("out of time")
            << "g++: internal compiler error: CPU time limit exceeded signal terminated program"
            << "inconclusive";
    }

    void aCompilerThatGivesNoAnswer()
    {
        QFETCH(QString, complaint);
        const QTemporaryDir folder;
        standInForCompiler(folder, "echo '" + complaint.toUtf8() + "' >&2; exit 1");
        QTEST(sketches::play(m_functions).fault.value_or(Diagnostic()).id(), "id");
    }
};

REGISTER_TEST(SketchLimitsTest)
#include "sketchlimitstest.moc"
