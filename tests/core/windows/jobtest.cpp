#include "childprocess.h"
#include "support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <qt_windows.h>

#include <tlhelp32.h>

using namespace support;

/// Wine grants a Job's limits and a restricted token but enforces neither, so these tests show that
/// they are asked for. It does end a Job's processes.
class JobTest : public QObject
{
    Q_OBJECT

    static int countOf(const QString &program)
    {
        int count = 0;
        HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
        PROCESSENTRY32W entry{.dwSize = sizeof entry};
        for (bool has = Process32FirstW(all, &entry); has; has = Process32NextW(all, &entry))
            count += int(QString::fromWCharArray(entry.szExeFile) == program);
        CloseHandle(all);
        return count;
    }

    static bool actsWithATokenOfItsOwn(DWORD process)
    {
        bool found = false;
        HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
        THREADENTRY32 entry{.dwSize = sizeof entry};
        for (bool has = Thread32First(all, &entry); has; has = Thread32Next(all, &entry)) {
            if (entry.th32OwnerProcessID != process)
                continue;
            HANDLE thread = OpenThread(THREAD_QUERY_INFORMATION, FALSE, entry.th32ThreadID);
            HANDLE token = nullptr;
            found =
                found || (OpenThreadToken(thread, TOKEN_QUERY, TRUE, &token) && CloseHandle(token));
            CloseHandle(thread);
        }
        CloseHandle(all);
        return found;
    }

private slots:
    void aProgramRunsWithARestrictedToken_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("arduino") << "void setup() {} void loop() { delay(500); }";
        QTest::newRow("terminal") << "setInterval(() => {}, 500)";
    }
    void aProgramRunsWithARestrictedToken()
    {
        QFETCH(QString, source);
        const QString board = QTest::currentDataTag();
        const auto program = Compiler().compile(board, source);
        QVERIFY(program);
        ChildProcess child(checkedBoard(board).runner, {board});
        QVERIFY(child.started());
        for (const QJsonObject &command :
             {QJsonObject{{"program", program->script}, {"seed", 1}},
              QJsonObject{{"until", 10}, {"keys", QJsonArray()}, {"breakpoints", QJsonArray()}}})
            child.process().write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n');
        QCOMPARE(child.waitForLine({}), ChildProcess::Wait::Done);
        QCOMPARE(QJsonDocument::fromJson(child.process().readLine())["next"].toInt(), 500);
        QVERIFY(actsWithATokenOfItsOwn(child.process().processId()));
        QVERIFY(!actsWithATokenOfItsOwn(GetCurrentProcessId()));
    }

    /// The compiler is busy, and reads no pipe whose closing would end it.
    void aCompilerEndsWithTheAppAndWhenCancelled()
    {
        const QString slow = "#define A(x) x x x x x x x x x x\n"
                             "void setup() { int n = 0; A(A(A(A(A(n++;))))) } void loop() {}";
        const auto isCompiling = [] { return countOf("cc1plus.exe") > 0; };
        const auto program = Compiler().compile("arduino", slow, isCompiling);
        QVERIFY(!program);
        QCOMPARE(program.error().id(), "inconclusive");
        QTRY_VERIFY_WITH_TIMEOUT(!isCompiling(), 1000);

        const QTemporaryDir folder;
        QProcess app;
        app.start(
            QCoreApplication::applicationDirPath() + "/snake-school.exe",
            {"run", writeBytes(folder.filePath("a.ino"), slow.toUtf8()), "--board", "arduino"});
        QTRY_VERIFY_WITH_TIMEOUT(isCompiling(), 60'000);
        app.kill();
        QVERIFY(app.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isCompiling(), 1000);
    }
};

REGISTER_TEST(JobTest)
#include "jobtest.moc"
