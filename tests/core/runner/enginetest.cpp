#include "support.h"

using namespace support;

/// What must be the same in JavaScriptCore and in QuickJS, beyond what Node.js can vouch for.
class EngineTest : public QObject
{
    Q_OBJECT

    static Recording play(const QString &source)
    {
        const QString values =
            "const o = { n: 5, z: null, a: [1] }, k = 'u'; let u, blåbær = null;\n";
        Compiler compiler;
        Sandbox sandbox("terminal");
        Recording run;
        run.fault = runToEnd(compiler, sandbox, "terminal", values + source, {1000},
                             [&](const Event &event) { run.events << event; });
        return run;
    }

private slots:
    void aCaughtErrorHasTheSameWords_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *code, const QString &words) {
            QTest::newRow(code) << words;
        };
        const auto noObject = [&](const char *code, const QString &value, const QString &quoted) {
            row(code, "TypeError: " + value + " is not an object (evaluating '" + quoted + "')");
        };
        row("o.psh(1, 2)",
            "TypeError: o.psh is not a function. (In 'o.psh(1, 2)', 'o.psh' is undefined)");
        row("o.a()",
            "TypeError: o.a is not a function. (In 'o.a()', 'o.a' is an instance of Array)");
        row("o?.n()", "TypeError: o?.n is not a function. (In 'o?.n()', 'o?.n' is 5)");
        row("new o.u(1)", "TypeError: undefined is not a constructor (evaluating 'new o.u(1)')");
        noObject("o.z.x.y", "null", "o.z.x");
        noObject("blåbær.søt", "null", "blåbær.søt");
        noObject("o.z.text = 'a;' + o.n", "null", "o.z.text = 'a;' + o.n");
        noObject("u[k] = 2", "undefined", "u[k] = 2");
        noObject("Object.keys(u)", "undefined", "Object.keys(u)");
        row("const { a } = u", "TypeError: Right side of assignment cannot be destructured");
        row("nowhere", "ReferenceError: Can't find variable: nowhere");
        row("late; let late", "ReferenceError: Cannot access uninitialized variable.");
        row("Object.freeze([]).push(1)", "TypeError: Attempted to assign to readonly property.");
        row("const f = () => 1 + f(); f()", "RangeError: Maximum call stack size exceeded.");
    }
    void aCaughtErrorHasTheSameWords()
    {
        const QString code = QTest::currentDataTag();
        QTEST(play("try { " + code + " } catch (e) { console.log(String(e)) }").text(), "expected");
    }

    void aFaultHasTheSameMessage_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("o.a.psuh('(')") << "The name “psuh” is unknown. Did you mean “push”";
        QTest::newRow("o.a.psuh(':)')") << "The name “psuh” is unknown. Did you mean “push”";
        QTest::newRow("new o.Snake()") << "“Snake” is not a function";
        QTest::newRow("for (const part of o.n) {}") << "The program could not";
        QTest::newRow("for (const part of u) {}") << "This line uses something that has no value";
        QTest::newRow("console.log([...u])") << "This line uses something that has no value";
    }
    void aFaultHasTheSameMessage()
    {
        QFETCH(QString, start);
        const Diagnostic fault = play(QTest::currentDataTag()).fault.value_or(Diagnostic());
        QCOMPARE(fault.message().left(start.size()), start);
        QCOMPARE(fault.span.line, 2);
    }

    void recentBuiltInsWork_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("[...a.union(b)]") << "[1,2,3,4]";
        QTest::newRow("[...a.intersection(b)]") << "[3,2]";
        QTest::newRow("[...a.difference(b)]") << "[1,4]";
        QTest::newRow("[...a.symmetricDifference(b.union(new Set([9])))]") << "[1,4,9]";
        QTest::newRow("[a.isSubsetOf(b), a.isSupersetOf(b), a.isDisjointFrom(b)]")
            << "[false,true,false]";
        QTest::newRow("a.values().drop(1).filter(n => n != 3).map((n, i) => n + i).toArray()")
            << "[2,5]";
        QTest::newRow("a.keys().take(3).flatMap(n => [n, n]).reduce((sum, n) => sum + n)") << "12";
        QTest::newRow("[a.keys().find(n => n > 2), a.keys().some(n => !n), a.keys().every(n => n)]")
            << "[3,false,true]";
    }
    void recentBuiltInsWork()
    {
        QTEST(play(QString("const a = new Set([1, 2, 3, 4]), b = new Set([3, 2])\n"
                           "console.log(JSON.stringify(%1))")
                       .arg(QTest::currentDataTag()))
                  .text(),
              "expected");
    }

    void valuesAndPropertiesKeepTheirMeaning_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *code, const QString &text) { QTest::newRow(code) << text; };
        row("[1 / 0, -1 / 0, 0 / 0, -(0 / 0), 1 / -0, 5e-324, -Number.MAX_VALUE]",
            "Infinity,-Infinity,NaN,NaN,-Infinity,5e-324,-1.7976931348623157e+308");
        // Both engines keep their other values in the bits of a NaN.
        row("[...new Set(Array.from({ length: 255 }, (_, i) => "
            "new Float64Array(new Int32Array([8, -1 - (i << 12)]).buffer)[0]))]",
            "NaN");
        row("[2n ** 31n, -(2n ** 64n) / 3n, 2 ** 31 | 0]",
            "2147483648,-6148914691236517205,-2147483648");
        row("[NaN < 1, NaN >= 1, NaN != NaN, 0 === -0, 1 < 1.5, 2.5 <= 2]",
            "false,false,true,true,true,false");
        row("(({ 0: a, 1: b = 7, length }) => [a, b, length])(o.a)", "1,7,1");
        row("Object.create(new Proxy({}, { get: (_, name) => name })).toFixed", "toFixed");
        row("(Object.freeze(o).n = 6, o.a.length = 0, [o.n, o.a[0]])", "5,");
        row("(u = new Int32Array(1), u[0] = 7, u[1] = u[-1] = 8, [u, u[1]])", "7,");
    }
    void valuesAndPropertiesKeepTheirMeaning()
    {
        QTEST(play(QString("console.log(String(%1))").arg(QTest::currentDataTag())).text(),
              "expected");
    }

    void whatAnEngineLacksIsNamedAndNeverWrong_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("named");
        QTest::newRow("new Intl.NumberFormat('de').format(1000)") << "1.000"
                                                                  << "Intl";
        QTest::newRow("(1000).toLocaleString('es-MX')") << "1,000"
                                                        << "es-MX";
        QTest::newRow("(0.5).toLocaleString('en', { style: 'percent' })") << "50%"
                                                                          << "style";
        QTest::newRow("/(a)/.test('a') && RegExp.$1") << "a"
                                                      << "RegExp.$1";
    }
    void whatAnEngineLacksIsNamedAndNeverWrong()
    {
        const Recording run = play(QString("console.log(%1)").arg(QTest::currentDataTag()));
        if (QSysInfo::kernelType() != "winnt") {
            QTEST(run.text(), "answer");
            return;
        }
        QFETCH(QString, named);
        const Diagnostic fault = run.fault.value_or(Diagnostic());
        QCOMPARE(fault.id(), "unsupported");
        QVERIFY2(fault.subject.contains(named), qPrintable(fault.subject));
    }

    void callsNestTwentyThousandDeep()
    {
        QCOMPARE(play("const f = n => n && 1 + f(n - 1); console.log(f(20000))").text(), "20000");
    }
};

REGISTER_TEST(EngineTest)
#include "enginetest.moc"
