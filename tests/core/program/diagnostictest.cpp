#include "language.h"
#include "support.h"

using namespace support;

class DiagnosticTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheProblemAndItsPlace_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("problem");
        QTest::addColumn<QString>("place");
        const auto row = [](const char *name, const QString &source, Problem problem,
                            const char *place) {
            QTest::newRow(name) << source << int(problem) << place;
        };
        using enum Problem;
        row("missing )", "led.plot(1, 2\nled.plot(2, 2)", UnclosedBracket, "1:9");
        row("missing ]", "let a = [1, 2\nled.plot(2, 2)", UnclosedBracket, "1:9");
        row("missing inner }", "function f() {\n    if (true) {\n        f()\n}\nf()",
            UnclosedBracket, "2:15");
        row("missing } in a handler",
            "basic.forever(function () {\n    if (true) {\n        pause(1)\n})", UnclosedBracket,
            "2:15");
        row("extra )", "led.plot(1, 2))", StrayBracket, "1:15");
        row("missing {", "function f() {\n    if (true)\n        f()\n    }\n}", StrayBracket,
            "4:5");
        row("missing quote", "let a = 1\nbasic.showString(\"hi)", UnclosedQuote, "2:18");
        row("open comment", "let a = 1 /* b\nled.plot(a, a)", UnclosedComment, "1:11");
        row("curly quotes", "basic.showString(„up“)", LookAlike, "1:18");
        row("dash", "let x = 3\nlet čūska = x – 1", LookAlike, "2:15");
        row("missing comma", "led.plot(1 2)", Expected, "1:12");
        row("missing value", "let x =\nlet y = 2", Unfinished, "1:7");
        row("doubled sign", "let wąż = 1 +* 2", Unexpected, "1:14");
        row("declared twice", "let x = 1\nlet x = 2", DeclaredTwice, "2:5");
        row("async", "async function f() {}", Unsupported, "1:1");
        row("real call that we lack", "let a = 1\nlet t = input.temperature()", Unsupported, "2:9");
        row("unknown name", "let blåbær = 1; led.plot(snek, blåbær)", UnknownName, "1:26");
        row("not in MakeCode", "setTimeout(() => 1, 5)", UnknownName, "1:1");
        row("no value", "function f() {\n    return 1\n}\nlet a = [[1]]\nlet b = f() + a[1][0]",
            NoValue, "5:1");
        row("thrown", "basic.pause(10)\nthrow \"no\"", Thrown, "2:1");
        row("endless loop", "let n = 0\nwhile (true) {\n    for (let i = 0; i < 9; i++) n++\n}",
            EndlessLoop, "2:1");
        row("endless loop that catches", "for (;;) {\n    try { while (true); } catch (e) {}\n}",
            EndlessLoop, "2:11");
        row("endless recursion", "function f() {\n    f()\n}\nf()", TooDeep, "2:5");
        row("endless constructor", "class A {\n    constructor() { new A() }\n}\nnew A()", TooDeep,
            "2:21");
        row("flood", "while (true) {\n    console.log(\"x\")\n}", TooMuchOutput, "2:5");
        row("growing list", "let a = []\nwhile (true) a.push(new Array(1e6).fill(1.5))", Memory,
            "2:14");
        row("growing buffers", "let a = []\nwhile (true) a.push(new Uint8Array(1e7).fill(1))",
            Memory, "2:14");
        row("growing text", "let s = 'x'\nwhile (true) s += s", Memory, "2:14");
        row("fiber bomb", "while (true) basic.forever(() => pause(9))", TooManyFibers, "1:14");
        row("over 1 MB", QString("// x\n").repeated(220'000), TooLarge, "0:0");
        row("nested", "let a = " + QString("(").repeated(9000) + '1' + QString(")").repeated(9000),
            TooNested, "1:506");
    }
    void namesTheProblemAndItsPlace()
    {
        QFETCH(QString, source);
        const auto fault = record(source).fault;
        QVERIFY(fault);
        QTEST(int(fault->problem), "problem");
        QTEST(QString("%1:%2").arg(fault->span.line).arg(fault->span.column), "place");
    }

    void everyProblemIsTranslated()
    {
        for (int problem = 0; problem <= int(Problem::MissingTool); ++problem) {
            QSet<QString> messages;
            for (const QString &language : languageIds()) {
                setLanguage(language);
                messages << Diagnostic{Problem(problem), {}, "x", "y"}.message();
            }
            setLanguage("en");
            QCOMPARE(messages.size(), languages().size());
        }
    }
};

REGISTER_TEST(DiagnosticTest)
#include "diagnostictest.moc"
