#include "session.h"
#include "support.h"

using namespace support;

/// Step marks, the fiber rewrite and the engine leave a program's meaning as it is.
class MeaningTest : public QObject
{
    Q_OBJECT

private slots:
    void prints_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *source, const char *expected) {
            QTest::newRow(name) << QString(source).replace("log(", "console.log(") << expected;
        };
        row("unbraced bodies",
            "if (false) log(1); else if (false) log(2); else log(3)\nfor (let i = 0; i < 2; i++) "
            "if (i) log(4)",
            "3|4");
        row("dangling else", "if (true) if (false) log(1); else log(2)", "2");
        row("every loop",
            "let n = 0; do n++; while (n < 3); for (;;) if (++n > 5) break\nfor (const x of [1, "
            "2]) n += x\nwhile (n++ < 10); log(n)",
            "11");
        row("labels", "out: for (const a of [1, 2]) { for (;;) { log(a); continue out } }", "1|2");
        row("switch", "switch (2) { case 1: log(1); case 2: log(2); default: log(3) }", "2|3");
        row("directive", "function f() { 'use strict'; return this === undefined } log(f())",
            "true");
        row("no semicolons", "let a = 1\nlet b = a\n++b\nconst f = () => ({ b })\nlog(f().b)", "2");
        row("comments", "/* a */ log(/* b */ 1) // c\nif (true) /* d */ log(2) // e", "1|2");
        row("order of evaluation", "function f() { let y = 2; return y * (y = 7) } log(f())", "14");
        row("deep recursion",
            "const sum = (n: number): number => n && n + sum(n - 1); log(sum(5000))", "12502500");
        row("stable sort",
            "const a = ['bb', 'x', 'aa', 'c']; a.shift(); log(a.sort((p, q) => p.length - "
            "q.length).join())",
            "x,c,aa");
        row("keys come and go",
            "const o: any = {}; for (let i = 0; i < 500; i++) { o['k' + i % 50] = i; delete o['k' "
            "+ (i + 20) % 50] } log(Object.keys(o).length)",
            "30");
        row("look-behind", "log('r12c7'.match(/(?<=c)\\d+/)[0])", "7");
        row("super and this in arrows",
            "class A { n = 1; get() { return this.n } }\nclass B extends A { f: any; constructor() "
            "{ super(); this.f = () => this.n + 1 } get() { return (() => super.get())() + "
            "this.f() } }\nlog(new B().get())",
            "3");
        row("accessors and statics",
            "function one() { return 1 }\nclass A { static s = one(); constructor(private v = "
            "one()) {} get w() { return this.v + one() } static m() { return A.s } }\nlog(new "
            "A().w + A.m())",
            "3");
        row("enums and namespaces",
            "enum E { A, B = 5, C } namespace n { export let v = E.C; export function f() { return "
            "v } } log(n.f())",
            "6");
        row("exceptions",
            "function f() { try { basic.pause(5); throw 'x' } finally { log('f') } } try { f() } "
            "catch (e) { log(e) }",
            "f|x");
        row("optional chains", "const o: any = null; log(o?.f().g())", "undefined");
        row("engine callbacks",
            "class P { toString() { return 'p'.toUpperCase() } } log(`${new P()}` + "
            "'a1'.replace(/\\d/, d => d + d) + Array.from([1], x => x + 1))",
            "Pa112");
        row("array callbacks",
            "const a = [1, 2, 3]; log(a.map(x => x * 2).filter(x => x > 2).reduce((s, x) => s + x, "
            "0), a.some(x => x > 2), a.every(x => x > 2), a.find(x => x > 1))",
            "10 true false 2");
        row("global before its let", "function f() { return late } log(f()); let late = 1",
            "undefined");
        row("our letters in names", "let blåbær = 1, wąż = 2, čūska = 3; log(blåbær + wąż + čūska)",
            "6");
        row("every way to declare",
            "interface P { x: number }\ntype F = (a: number) => void\nconst { x, y: [z = x] = [] "
            "as number[], ...r } = { x: 1, y: undefined as any }\n"
            "for (const [k, v] of [[1, 2]]) log(k + v + z)\ntry { throw 1 } catch (e) { var w = e "
            "}\nconst g = function self(n: number): number { return n && self(n - 1) }\n"
            "abstract class A<T> { abstract m(t: T): void }\nenum E { A = 1, B = A + 1 }\nlet p, "
            "q; [p, q] = [1, 2]; ({ p } = { p: 3 }); log({ w, p }.w + g(2) + E.B + p)",
            "4|6");
        row("indexing",
            "const a: any = [[1], () => 2]; a[0][0]++; a[0][1] = a[0][0]; delete a[5]; log(a[0][1] "
            "+ a[1]() + 'xy'[1] + a[(9, 0)].length)",
            "4y2");
        QTest::newRow("nearly 1 MB of comments")
            << QString("// x\n").repeated(200'000) + "console.log(1)"
            << "1";
        QTest::newRow("very many calls")
            << "let n = 0\n" + QString("n += Math.abs(1)\n").repeated(20'000)
                   + "basic.pause(5)\nconsole.log(n)"
            << "20000";
        row("empty", "", "");
        row("only a comment", "// nothing", "");
    }
    void prints()
    {
        QFETCH(QString, source);
        const Recording run = record(source);
        QCOMPARE(run.fault ? run.fault->fullMessage() : QString(), QString());
        QTEST(run.text(), "expected");

        // The window runs programs with their variables watched.
        Session session("microbit", {});
        session.start(*Compiler().compile("microbit", source, {}, Compiler::Variables::Watched), 1);
        session.goToTime(10'000);
        QVERIFY(session.takeNews() == run.events);
    }
};

REGISTER_TEST(MeaningTest)
#include "meaningtest.moc"
