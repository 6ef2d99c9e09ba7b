#include "lexer.h"
#include "puzzle.h"
#include "roster.h"
#include "sharedwork.h"
#include "sketch/unit.h"
#include "stepmarks.h"
#include "support.h"
#include "textlimits.h"
#include "webpage.h"

using namespace support;

/// Inputs at or past the limits of docs/limits.md, on which a quadratic reader would take minutes.
class LargeInputTest : public QObject
{
    Q_OBJECT

    static QString numbered(const QString &pattern, int count)
    {
        QString text;
        for (int number = 0; number < count; ++number)
            text += pattern.arg(number);
        return text;
    }

    static Findings mistakesWith(const QMap<QString, QString> &files)
    {
        const QTemporaryDir root;
        const QString folder = root.filePath("course");
        copyFolder(SOURCE_DIR "/tests/samples/course-1", folder);
        for (const auto &[name, text] : files.asKeyValueRange())
            writeBytes(folder + "/draw/" + name, text.toUtf8());
        const auto course = loadCourse(folder);
        return course ? Findings() : course.error();
    }

private slots:
    void aTextPastALimitIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const QString brackets(1'000'000, '[');
        QTest::newRow("introduction") << "\n# T\n" + brackets << 2 << "too long";
        QTest::newRow("step") << "# T\n## A\n" + brackets << 2 << "too long";
        QTest::newRow("section") << "# T\n## A\n### {#try}\n" + brackets << 2 << "too long";
        QTest::newRow("steps") << QString("## A\n").repeated(20'000) << 201 << "too many";
        QTest::newRow("sections") << "## A\n" + QString("### {#try}\n").repeated(51) << 52
                                  << "too many";
    }

    void aTextPastALimitIsRefusedAtItsLine()
    {
        QFETCH(QString, markdown);
        QFETCH(int, line);
        QFETCH(QString, words);
        const Findings mistakes = mistakesWith({{"en.md", markdown}});
        QCOMPARE(mistakes.size(), 1);
        QCOMPARE(mistakes.first().line, line);
        QVERIFY(mistakes.first().message.contains(words));
    }

    void aTextAtTheLimitIsRead()
    {
        QCOMPARE(mistakesWith({{"en.md", QString(longestStepText, '[')}}), Findings());
    }

    void aFileCountsEachTimeThatItIsNamed()
    {
        QString stage = "{'id': 'draw', 'steps': ["
                        + numbered("{'id': 's%1', 'program': 'one.ts'},", 50).chopped(1) + "]}";
        const Findings mistakes = mistakesWith(
            {{"stage.json", stage.replace('\'', '"')}, {"one.ts", QString(1'000'000, ' ')}});
        QCOMPARE(mistakes.size(), 1);
        QVERIFY(mistakes.first().message.contains("too large together"));
    }

    void aHeadingMayHoldManySpaces()
    {
        const QString title = 'a' + QString(1'000'000, ' ') + 'b';
        QVERIFY(LessonText::parse({}, "## " + title + " {#id} ").step("id").title == title);
    }

    void aPuzzleOfThousandsOfLinesIsRestored()
    {
        const QString program = numbered("a%1\n", 4900).chopped(1);
        Puzzle puzzle({}, program, "decoy");
        puzzle.restore(program);
        QVERIFY(puzzle.program() == program);
        QCOMPARE(puzzle.loosePieces(), QStringList{"decoy"});
    }

    void aVeryLongLineGivesNoDecoy()
    {
        QCOMPARE(Puzzle({}, "a = true\n" + QString("a + ").repeated(250'000)).decoy(), "a = false");
    }

    void longHistoriesAreMerged()
    {
        Work ours;
        Work theirs;
        for (int number = 0; number < 50'000; ++number) {
            (number % 2 == 0 ? ours : theirs).history
                << Version{"code",
                           Version::Reason::Passed,
                           {},
                           QDateTime::fromMSecsSinceEpoch(number, Qt::UTC),
                           QString::number(number)};
        }
        ours.merge(theirs, {});
        QCOMPARE(ours.history.size(), 50'000);
        QCOMPARE(ours.history[12'345].text, "12345");
        absorb(theirs, ours);
        QVERIFY(theirs.history == ours.history);
    }

    void aThousandNamesakesAreToldApart()
    {
        Roster roster{"class", "7B", QList<Pupil>(1000, {"id", "Anna"}),
                      numbered("%1 ", 60'000).split(' ')};
        roster.tidy();
        QCOMPARE(roster.pupils.size(), 1000);
        QCOMPARE(std::ranges::count(roster.pupils, "Anna (1000)", &Pupil::name), 1);
    }

    void escapedSlashesAreSigns()
    {
        QCOMPARE(tokenize(QString("\\/").repeated(200'000)).size(), 400'000);
    }

    void aPageMayHaveManyScripts()
    {
        QCOMPARE(WebPage::of(QString("<script>x</script>").repeated(55'000)).script.count('x'),
                 55'000);
    }

    void aFunctionMayHaveThousandsOfVariables()
    {
        const auto tree = SyntaxTree::parse("function f() {" + numbered("let a%1;", 6000) + "}");
        QVERIFY(tree);
        const Scopes scopes(*tree);
        QVERIFY(addStepMarks(*tree, &scopes).contains("a5997,a5998]);let a5999;"));
    }

    void aListMayReadThousandsOfItems()
    {
        const auto tree = SyntaxTree::parse("let b = [" + QString("a[0],").repeated(20'000) + "]");
        QVERIFY(tree);
        QCOMPARE(addStepMarks(*tree).count("$$at("), 20'000);
    }

    /// Quadratic memory would reach the sandbox's cap.
    void aLargeProgramRunsOnTheMicrobit_data()
    {
        QTest::addColumn<QString>("source");
        constexpr int count = 1500;
        QTest::newRow("functions")
            << numbered("let g%1 = 0\nfunction f%1() {\n  g%1 = 1\n}\nf%1()\n", count)
                   + numbered("sum += g%1\n", count);
        QTest::newRow("locals") << "function main() {" + numbered("let v%1 = one()\n", count)
                                       + numbered("sum += v%1\n", count) + "}\nmain()";
        QTest::newRow("items") << "sum = [" + QString("one(),").repeated(count) + "].length";
        QTest::newRow("arguments") << "const count = (...all: number[]) => all.length\nsum = count("
                                          + QString("one(),").repeated(count) + ")";
    }
    void aLargeProgramRunsOnTheMicrobit()
    {
        QFETCH(QString, source);
        const QString whole = "let sum = 0\nfunction one() { basic.pause(1); return 1 }\n" + source
                              + "\nconsole.log(sum)";
        Sandbox sandbox("microbit");
        for (const auto variables : {Compiler::Variables::Hidden, Compiler::Variables::Watched}) {
            const auto program = Compiler().compile("microbit", whole, {}, variables);
            QVERIFY(program);
            Recording run;
            run.fault =
                runToEnd(sandbox, *program, {}, [&](const Event &event) { run.events << event; });
            QCOMPARE(run.fault ? run.fault->fullMessage() : run.text(), "1500");
        }
    }

    void prototypesOnOneLongLineStaySmall()
    {
        const sketch::Dialect dialect{"/*" + QString(900'000, 'x') + "*/"
                                      + numbered("void f%1() {}", 4000)};
        const auto tree = SyntaxTree::parse(dialect.code, Syntax::Cpp);
        QVERIFY(tree);
        QVERIFY(makeUnit(dialect, *tree, sketch::Extras::None).code.size() < 8'000'000);
    }
};

REGISTER_TEST(LargeInputTest)
#include "largeinputtest.moc"
