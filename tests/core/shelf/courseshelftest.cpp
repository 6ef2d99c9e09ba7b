#include "courseshelf.h"
#include "support.h"
#include "textfile.h"

#include <QStringEncoder>

using namespace support;

class CourseShelfTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;

    [[nodiscard]] QString at(const QString &path) const { return m_root->filePath(path); }
    [[nodiscard]] QString own(const QString &path = {}) const
    {
        return at("teacher/courses/mine/" + path);
    }
    static void edit(const QString &file, const QByteArray &old, const QByteArray &replacement)
    {
        writeBytes(file, readBytes(file).replace(old, replacement));
    }
    static QString firstText(const Course &course)
    {
        return course.stepText({}, "en").markdown.trimmed();
    }
    static QString mistakes(const CourseShelf &shelf)
    {
        QString text;
        for (const Finding &finding : shelf.ownCourses().value(0).mistakes)
            text += finding.toString() + '\n';
        return text;
    }
    ClassCourses fetch(const ClassCourses &known = {})
    {
        return fetchClassCourses(at("class"), at("pupil"), known);
    }
    bool give() { return !giveCourse("sample", *readCourseFiles(own()), at("class")); }

private slots:
    void init()
    {
        m_root.emplace();
        copyFolder(SOURCE_DIR "/tests/samples/course-1", own().chopped(1));
        QVERIFY(QDir().mkpath(at("class")));
    }

    void everyBuiltInCourseCanBeCopied()
    {
        const CourseShelf builtIn;
        for (const QString &id : builtIn.ids()) {
            const auto folder = copyCourse(*builtIn.course(id), "Wąż / ../6b", "pl", at("new"));
            QVERIFY(folder && QFileInfo(*folder + "/pl.md").isWritable());
        }
        const CourseShelf shelf(at("new"));
        QCOMPARE(shelf.ids().size(), 2 * builtIn.ids().size());
        const auto copy = shelf.course(shelf.ids().last());
        QVERIFY(copy->id.startsWith("waz-6b-"));
        QCOMPARE(copy->texts.keys(), QStringList{"pl"});
        QCOMPARE(copy->texts.in("en").title, "Wąż / ../6b");
    }

    void followsEveryWayOfSaving()
    {
        const CourseShelf shelf(at("teacher"));
        const QString file = own("draw/en.md");
        const QString original = QString::fromUtf8(readBytes(file));
        int round = 0;
        for (const char *encoding : {"UTF-8", "UTF-16LE", "ISO-8859-1", "UTF-8"}) {
            const QString words = QString("Blåbær %1").arg(++round);
            const QString text =
                QString(original).replace("Light one", words).replace("\n", "\r\n");
            QStringEncoder encoder(encoding);
            const QByteArray bytes = encoder(round < 3 ? QChar(0xfeff) + text : text);
            if (round % 2 == 1)
                QVERIFY(!writeFile(file, bytes)); // By renaming.
            else
                writeBytes(file, bytes);
            QTRY_VERIFY(firstText(*shelf.course("sample")).startsWith(words));
        }
    }

    void aBrokenSaveKeepsTheLastGoodCourse_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *file, const char *old, const char *replacement, int line) {
            QTest::newRow(replacement) << file << QByteArray(old) << QByteArray(replacement)
                                       << QString("%1:%2: ").arg(file).arg(line);
        };
        row("draw/stage.json", "\"draw\",", "\"draw\"", 3);
        row("course.json", "\"rules\": \"microbit\"", "\"rules\": \"chess\"", 5);
        row("course.json", "\"sample\"", "\"canvas\"", 3);
        row("course.json", "\"sample\"", "\"../up\"", 3);
        row("draw/en.md", "Light another.", "![](lost.png)", 11);
        row("draw/two.ts", "(2, 3)", "(2, 3", 2);
    }
    void aBrokenSaveKeepsTheLastGoodCourse()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, replacement);
        QFETCH(QString, place);
        const CourseShelf shelf(at("teacher"));
        const auto good = shelf.course("sample");
        edit(own(file), old, replacement);
        QTRY_VERIFY2(mistakes(shelf).contains(place), qPrintable(mistakes(shelf)));
        QCOMPARE(shelf.course("sample"), good);

        const CourseShelf restarted(at("teacher"));
        QCOMPARE(mistakes(restarted), mistakes(shelf));
        QCOMPARE(restarted.ids(), builtInCourseIds() << "sample");
        QCOMPARE(restarted.course("sample")->step({0, 1}).program, good->step({0, 1}).program);

        edit(own(file), replacement, old);
        QTRY_COMPARE(mistakes(shelf), "");
    }

    void twoCoursesCannotShareAnId()
    {
        copyFolder(own().chopped(1), at("teacher/courses/mine (copy)"));
        const CourseShelf shelf(at("teacher"));
        QCOMPARE(mistakes(shelf), "");
        QCOMPARE(shelf.ownCourses().last().mistakes.value(0).line, 3);
    }

    void linksLeadNowhere()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("Wine makes no links that Windows would know as such");
        const QString secret = writeBytes(at("outside/en.md"), "# Secret");
        QVERIFY(QFile::link(secret, own("draw/link.md")) && QFile::link(at("outside"), own("out")));
        QVERIFY(!readCourseFiles(own())->values().contains("# Secret"));

        QVERIFY(QDir().mkpath(at("class/courses/sample")));
        QVERIFY(QFile::link(secret, at("class/courses/sample/en.md")));
        QVERIFY(QFile::link(at("outside"), at("class/courses/sample/draw")));
        QVERIFY(give());
        QVERIFY(!deleteOwnCourse(own(), at("teacher")));
        QCOMPARE(readBytes(secret), "# Secret");
        QCOMPARE(QDir(at("outside")).entryList(QDir::Files).size(), 1);
    }

    void theClassGetsItAndKeepsItWithTheFolderGone()
    {
        QVERIFY(give());
        CourseShelf pupil(at("pupil"));
        pupil.setClassFolder(at("class"));
        QTRY_VERIFY(pupil.ids().contains("sample"));
        QVERIFY(QDir().rename(at("class"), at("unplugged")));
        QVERIFY(fetch(readClassCourses(at("pupil")))["sample"].course);
        QVERIFY(CourseShelf(at("pupil")).ids().contains("sample"));
        QVERIFY(!give());

        QVERIFY(QDir().rename(at("unplugged"), at("class")));
        QVERIFY(!takeCourseBack("sample", at("class")));
        pupil.setClassFolder(at("class"));
        QTRY_VERIFY(!pupil.ids().contains("sample"));
    }

    void passesOverAHalfCopiedCourse()
    {
        QVERIFY(give());
        const ClassCourses first = fetch();
        edit(own("draw/en.md"), "Light one", "Newer");
        QVERIFY(give());
        const QString late = at("class/courses/sample/draw/de.md");
        const QByteArray whole = readBytes(late);
        QVERIFY(QFile::remove(late));
        QCOMPARE(fetch(fetch(first))["sample"].course, first["sample"].course);
        writeBytes(late, whole.chopped(2));
        const ClassCourses waiting = fetch(fetch(first));
        QCOMPARE(waiting["sample"].course, first["sample"].course);

        writeBytes(late, whole);
        writeBytes(at("class/courses/sample/draw/en (conflicted copy).md"), "x");
        QVERIFY(firstText(*fetch(waiting)["sample"].course).startsWith("Newer"));
    }

    void takesACourseCopiedByHandOnceItRests()
    {
        copyFolder(own().chopped(1), at("class/courses/by hand"));
        const ClassCourses glimpsed = fetch();
        QVERIFY(!glimpsed["by hand"].course);
        const ClassCourses taken = fetch(glimpsed);
        QVERIFY(taken["by hand"].course);

        edit(at("class/courses/by hand/course.json"), "\"sample\"", "\"microbit\"");
        QCOMPARE(fetch(fetch(taken))["by hand"].course, taken["by hand"].course);
    }

    void opensTheSampleOfAGivenCourse()
    {
        copyFolder(SOURCE_DIR "/tests/samples/given-course-1", at("class/courses/sample"));
        QVERIFY(fetch()["sample"].course);
    }
};

REGISTER_TEST(CourseShelfTest)
#include "courseshelftest.moc"
