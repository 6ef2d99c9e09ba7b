#include "sketches.h"

using namespace snake;

class SketchErrorTest : public QObject
{
    Q_OBJECT

private slots:
    void explains_data()
    {
        using enum Problem;
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("problem");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        const auto whole = [](const char *name, const QString &source, Problem problem,
                              const QString &place, const QString &words = {}) {
            QTest::newRow(name) << source << int(problem) << place << words;
        };
        const auto row = [&](const char *name, const QString &setup, Problem problem,
                             const QString &place, const QString &words = {}) {
            whole(name, sketches::withSetup(setup), problem, place, words);
        };
        const QString functions = "\nvoid setup() {}\nvoid loop() {}";

        row("semicolon", "delay(5)\ndelay(6);", Expected, "2:8", "“;”");
        row("semicolon after a declaration", "long x = 1L\nx++;", Expected, "2:11", "“;”");
        whole("semicolon after a struct", "struct P { int x; }" + functions, Expected, "1:19",
              "“;”");
        row("slip", "int score; Serial.print(\"æøå😀\"); scroe++;", UnknownName, "2:35", "“score”");
        row("slip in a call", "digitalread(2);", UnknownName, "2:1", "“digitalRead”");
        row("slip in a method", "Serial.printline(2);", UnknownName, "2:8", "“println”");
        row("out of reach", "{ int a; }\na++;", OutOfReach, "3:1");
        row("bracket", "delay(1;", UnclosedBracket, "2:6");
        row("brace", "  if (true) {\n    delay(1);", UnclosedBracket, "2:13");
        row("quote", "Serial.print(\"a);", UnclosedQuote, "2:14");
        row("curly quotes", "Serial.print(“a”);", LookAlike, "2:14");
        row("dash", "int a = 3 – 1;", LookAlike, "2:11");
        row("invisible sign", "delay\u200b(1);", InvisibleCharacter, "2:6");
        row("too few values", "delay();", WrongValueCount, "2:1", "“delay”");
        row("too many for any overload", "random(1, 2, 3);", WrongValueCount, "2:1");
        row("wrong type", "int x = \"a\";", WrongType, "2:9");
        row("cells that are not bytes", "int f[8][12];\nmatrix.renderBitmap(f, 8, 12);", WrongType,
            "3:8");
        row("const", "const int a = 1;\na = 2;", ChangedCppConstant, "3:1");
        row("twice", "int a;\nint a;", DeclaredTwice, "3:5", "“a”");
        row("anything else", "break;", NotUnderstood, "2:1");
        whole("outside a function", "delay(1);" + functions, OutsideFunction, "1:1");
        whole("type after the first function", functions + "\nstruct P {};\nvoid f(P p) {}",
              DeclaredTooLate, "5:8", "“P”");
        whole("never defined", "void f();\nvoid setup() { f(); }\nvoid loop() {}", NeverDefined,
              "1:6");
        whole("no loop", "void setup() {}", MissingFunction, "0:0", "void loop()");
        whole("empty", "", MissingFunction, "0:0", "void setup()");
        whole("no include", "ArduinoLEDMatrix m;" + functions, MissingInclude, "1:1",
              "LED_Matrix.h");
        whole("a library that we lack", "#include <Servo.h>" + functions, Unsupported, "1:11",
              "Servo.h");
        row("a call that we lack", "pulseIn(2, HIGH);", Unsupported, "2:1", "pulseIn");
        row("assembler", "asm(\"nop\");", Unsupported, "2:1", "asm");

        row("writing past an array", "int a[5], i = 5;\na[i] = 1;", OutsideArray, "3:1",
            "index 5. Its length is 5");
        row("reading before a row", "byte f[8][12]; int x = -1;\nx = f[3][x];", OutsideArray, "3:1",
            "index -1. Its length is 12");
        row("copying a struct past it",
            "struct P { int x, y; }; static P a[5]; int i = 5;\na[i] = a[i - 1];", OutsideArray,
            "3:1");
        row("through a pointer", "int a[4]; int *p = a;\np[4] = 1;", OutsideArray, "3:1");
        row("on the heap", "int *p = new int[3];\np[3] = 1;", OutsideArray, "3:1");
        row("in a library call", "char t[4];\nstrcpy(t, String(12345).c_str());", OutsideArray,
            "3:1");
        whole("dividing, after a call",
              sketches::withSetup("int a = 5 % zero();", "int zero() { return 0; } void loop() {}"),
              DividedByZero, "2:1");
        whole(
            "no return",
            sketches::withSetup("f(1);", "bool f(int n) {\nif (!n) return true;\n} void loop() {}"),
            MissingReturn, "2:1", "line 4");
        row("null", "int *p = nullptr;\n*p = 1;", BadAddress, "3:1");
        row("changing a literal", "char *p = (char *)\"a\";\n*p = 1;", BadAddress, "3:1");
        whole("in a constructor", "struct A { A(int n) {\nn = 1 / n; } } a(0);" + functions,
              DividedByZero, "2:1");
        whole("recursion", sketches::withSetup("f();", "void f() {\nf(); } void loop() {}"),
              TooDeep, "5:1");
        whole("recursion with large frames",
              sketches::withSetup("f();", "void f() { int a[5000];\nf(); } void loop() {}"),
              TooDeep, "5:1");
        row("growing text", "String s = \"x\";\nfor (;;) s += s;", Memory, "3:10");
        row("flood", "for (;;) Serial.println(1);", TooMuchOutput, "2:10");
        whole("huge array", "int a[100000000];" + functions, SketchTooLarge, "0:0");
        whole("very many tokens", QString("x ").repeated(100'000), SketchTooLarge, "0:0");
        whole("over 1 MB", QString(1024 * 1024 + 1, ' '), TooLarge, "0:0");
        whole("deep brackets", QString(100'000, '('), TooNested, "1:501");
        whole("more than the compiler's memory",
              "#define A(x) x x x x x x x x x x\n#define B(x) A(A(A(x)))\nB(B(B(B(;))))"
                  + functions,
              CompilerOutOfMemory, "0:0");
    }

    void namesTheChangedConstant_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::newRow("number") << "const int top = 1; top++;";
        QTest::newRow("array") << "const int top[] = {1, 2}; top[1] = 3;";
        QTest::newRow("structure") << "struct P { int x; }; const P top{1}; top.x = 2;";
        QTest::newRow("member") << "struct P { const int top; } p{1}; p.top = 2;";
    }
    void namesTheChangedConstant()
    {
        QFETCH(QString, statements);
        const auto program =
            Compiler().compile("arduino", "void loop() {}\nvoid setup() {" + statements + "}");
        QVERIFY(!program);
        QCOMPARE(program.error().message().section(',', 0, 0), "“top” is made with “const”");
    }

    void explains()
    {
        QFETCH(QString, source);
        QFETCH(int, problem);
        QFETCH(QString, words);
        if (problem == int(Problem::CompilerOutOfMemory) && QSysInfo::kernelType() == "winnt")
            QSKIP("Wine ignores a Job's limit on memory");
        const Diagnostic fault = sketches::play(source).fault.value_or(Diagnostic());
        QVERIFY2(int(fault.problem) == problem && fault.message().contains(words),
                 qPrintable(fault.fullMessage()));
        QTEST(QString("%1:%2").arg(fault.span.line).arg(fault.span.column), "place");
    }

    void warns_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *setup, std::optional<Problem> problem, int line = 2) {
            QTest::newRow(setup) << setup
                                 << (problem ? Diagnostic{*problem, {line}, "draw"}.fullMessage()
                                             : QString());
        };
        row("if (x = 1) draw();", Problem::AssignsInCondition);
        row("do draw(); while (x = 0);", Problem::AssignsInCondition);
        row("x == 1; draw();", Problem::ComparesForNothing);
        row("draw;", Problem::MissingCall);
        row("x++;", Problem::NeverCalled, 4);
        row("if (x = 1; (x = 2)) for (x = 0; x -= 0; x = 1) draw();", std::nullopt);
        row("#define DRAW draw()", std::nullopt);
    }

    void warns()
    {
        QFETCH(QString, setup);
        const auto program = Compiler().compile(
            "arduino", sketches::withSetup(setup, "void draw() {} void loop() {}")
                           .prepend("int x; void draw();"));
        QVERIFY(program);
        QTEST(program->warning ? program->warning->fullMessage() : QString(), "warning");
    }
};

REGISTER_TEST(SketchErrorTest)
#include "sketcherrortest.moc"
