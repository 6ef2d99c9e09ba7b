#include "drawing.h"
#include "session.h"
#include "support.h"

#include <QStringEncoder>

using namespace support;

/// The terminal, canvas and browser boards. tests/platforms holds them against the real things.
class JavaScriptTest : public QObject
{
    Q_OBJECT

    using Variables = Compiler::Variables;

    Recording play(const QString &board, const QString &source, Variables variables,
                   const RunPlan &plan = {})
    {
        const auto program = m_compiler.compile(board, source, {}, variables);
        if (!program)
            return {{}, program.error()};
        Session session(board, {});
        session.start(*program, plan.seed, plan.keys);
        session.goToTime(plan.length);
        Recording recording{session.takeNews()};
        if (!recording.events.isEmpty() && recording.events.last().as<Diagnostic>())
            recording.fault = *recording.events.last().as<Diagnostic>();
        return recording;
    }

    Compiler m_compiler;

private slots:
    void meansWhatItMeansInNode_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file :
             QDir(SOURCE_DIR "/tests/platforms/language").entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void meansWhatItMeansInNode()
    {
        QFETCH(QString, path);
        const CommandOutput node = runTool("node", {path});
        QVERIFY2(node.status == 0, qPrintable(node.errors));
        const QStringList expected = node.out.trimmed().split('\n');
        QVERIFY(expected.size() > 5);
        for (const Variables variables : {Variables::Hidden, Variables::Watched}) {
            const Recording run = play("terminal", readBytes(path), variables);
            QCOMPARE(run.fault ? run.fault->fullMessage() : QString(), QString());
            QCOMPARE(run.text(), expected.join('|'));
        }
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto on = [](const char *board) {
            return [board](const char *name, const QString &source, const char *expected) {
                QTest::addRow("%s: %s", board, name) << board << source << expected;
            };
        };
        const auto terminal = on("terminal");
        const auto canvas = on("canvas");
        const auto browser = on("browser");
        const QString pen =
            "const pen = game.getContext('2d'), page = document.getElementById('a')\n";

        terminal("open bracket", "function f() {\n  f()\n", "syntax 1:14 This “{” is never closed");
        terminal("curly quote", "let a = 1\nconsole.log(“a”)", "syntax 2:13 The sign “ only looks");
        terminal("a type", "let a: number = 1", "syntax 1:6 “:” does not fit");
        terminal("made twice", "let a\nlet a", "syntax 2:5 The name “a” has been made");
        terminal("bad pattern", "let a = 1\nlet b = /(/", "runtime 0:0 ");
        terminal("await outside", "let a = 1\nawait a", "syntax 2:1 “await” works only");
        terminal("await in a function", "function f() {\n  await f()\n}",
                 "syntax 2:3 “await” works only");
        terminal("keyword", "fucntion f() {}",
                 "unknown-name 1:1 The name “fucntion” is unknown. Did you mean “function”");
        canvas("in a page", "<p>\n<script>\nlet a = (\n</script>",
               "syntax 3:9 This “(” is never closed");

        terminal("late slip",
                 "let points = 0\nsetTimeout(() => {\n  let next = 1 + pionts\n}, 900)",
                 "unknown-name 3:18 The name “pionts” is unknown. Did you mean “points”");
        terminal("part of a word", "let next = 1 + x",
                 "unknown-name 1:16 The name “x” is unknown. Check");
        terminal("board's name", "settimeout(() => {}, 1)",
                 "unknown-name 1:1 The name “settimeout” is unknown. Did you mean “setTimeout”");
        terminal("out of reach", "{ let a = 1 }\nconsole.log(a)",
                 "unknown-name 2:13 “a” was made inside");
        terminal("cursor", "require('ansi')(process.stdout).gotoo(1, 1)",
                 "unknown-name 1:33 The name “gotoo” is unknown. Did you mean “goto”");
        terminal("list", "let a = []\na.psuh(1)",
                 "unknown-name 2:3 The name “psuh” is unknown. Did you mean “push”");
        terminal("own method", "class A { move() {} }\nnew A().mvoe()",
                 "unknown-name 2:9 The name “mvoe” is unknown. Did you mean “move”");
        terminal("no list", "let a = 1\na.push(1)", "runtime 2:3 “push” is not a function");
        terminal("length", "let a = []\na.length()", "syntax 2:3 Write “length” without");
        canvas("pen", pen + "pen.fillrect(0, 0, 1, 1)",
               "unknown-name 2:5 The name “fillrect” is unknown. Did you mean “fillRect”");
        browser("undeclared", "speed = 1\nspeed = sped",
                "unknown-name 2:9 The name “sped” is unknown. Did you mean “speed”");
        browser("after await", "(async () => {\n  await 0\n  $('#r1c1').ccs('a')\n})()",
                "unknown-name 3:14 The name “ccs” is unknown. Did you mean “css”");

        terminal("no value", "let a\na.x = 1",
                 "runtime 2:1 This line uses something that has no value");
        terminal("constant", "const a = 1\na = 2", "runtime 2:1 “a” is made with “const”");
        terminal("the constant that is reached", "const a = 1, b = 2\nif (a > 1) a++\nelse b++",
                 "runtime 3:6 “b” is made with “const”");
        canvas("constant counter", "for (const i = 0; i < 2; i++) {\n  let a = i\n}",
               "runtime 1:26 “i” is made with “const”");
        browser("constant in a pattern", "let a = 1; const b = 2;\n[a, b] = [b, a]",
                "runtime 2:5 “b” is made with “const”");
        terminal("constant in a callback", "const n = 0\nsetTimeout(() => n++)",
                 "runtime 2:18 “n” is made with “const”");
        terminal("frozen, and no constant",
                 "'use strict'\nconst a = Object.freeze({x: 1})\na.x = 2",
                 "runtime 3:1 The program could not");
        terminal("too early", "console.log(a)\nlet a", "runtime 1:1 This line uses a name before");
        terminal("rejection", "async function f() {\n  throw new Error('oh')\n}\nf()",
                 "runtime 2:3 The program stopped itself and said: oh");
        terminal("called too soon", "function f() {}\nsetTimeout(f(), 9)",
                 "runtime 2:1 “setTimeout” needs a function");
        const QString paint = "const cursor = require('ansi')(process.stdout)\n"
                              "function paint(x, colour) { cursor.bg[colour]() }\n"
                              "paint(1, 'green'); paint(2, 'reset')\n";
        terminal("misspelt colour", paint + "paint(3, 'gren')", "unknown-name 4:10 ");
        terminal("colour in Latvian", paint + "paint(3, 'sarkans')",
                 "runtime 4:10 There is no colour called “sarkans”");
        terminal("colour from a list", paint + "paint(3, ['x'][0])",
                 "runtime 2:29 “cursor.bg[colour]” is not a function");
        terminal("item called", "const list = [1]\nlist[0]()",
                 "runtime 2:1 “list[0]” is not a function");
        canvas("no function", "requestAnimationFrame(5)",
               "runtime 1:1 “requestAnimationFrame” needs a function");

        terminal("module", "require('fs')", "unsupported 1:10 “fs”");
        terminal("import", "import fs from 'fs'", "unsupported 1:1 “import”");
        terminal("import from the internet", "import k from 'https://example.org/k.mjs'",
                 "unsupported 1:1 “https://example.org/k.mjs”");
        terminal("process", "process.cwd()", "unsupported 1:1 “process.cwd”");
        terminal("timer", "setTimeout(() => {}).unref()", "unsupported 1:22 “unref”");
        terminal("readline", "new (require('readline').Interface)()",
                 "unsupported 1:1 “readline.Interface”");
        canvas("global", "new Worker()", "unsupported 1:5 “Worker”");
        canvas("through window", "let a = window.caches.keys", "unsupported 1:16 “caches”");
        canvas("context", pen + "pen.getImageData(0, 0)", "unsupported 2:5 “getImageData”");
        canvas("setting", pen + "pen.filter = 'blur(1px)'", "unsupported 2:5 “filter”");
        canvas("fill rule", pen + "pen.clip('evenodd')", "unsupported 2:11 “evenodd”");
        canvas("document", "document.evaluate('a')", "unsupported 1:1 “document.evaluate”");
        canvas("element", "game.animate([])", "unsupported 1:6 “animate”");
        browser("static", "$.ajax('a')", "unsupported 1:1 “$.ajax”");

        terminal("loop", "let a = 0\nwhile (true) a++", "endless-loop 2:1 ");
        terminal("caught loop", "for (;;) try {\n  for (;;);\n} catch {}", "endless-loop 2:3 ");
        terminal("await loop", "(async () => {\n  while (true) await 0\n})()", "endless-loop 2:3 ");
        terminal("promise loop", "const f = () => { Promise.resolve().then(f, f) }\nf()",
                 "endless-loop 1:19 ");
        terminal("tick loop", "const f = () => process.nextTick(f)\nf()", "endless-loop 1:17 ");
        terminal("drawing loop",
                 "const c = require('ansi')(process.stdout)\nwhile (true) c.goto(1, 1).write(' ')",
                 "endless-loop 2:1 ");
        canvas("drawing loop", pen + "for (let x = 0; ; x++) pen.fillRect(x % 300, 0, 9, 9)",
               "endless-loop 2:1 ");
        browser("drawing loop", "while (true) $('.cell').css('background', 'red')",
                "endless-loop 1:1 ");
        terminal("recursion", "function f() {\n  f()\n}\nf()", "too-deep 2:3 ");
        browser("async recursion", "async function f() {\n  await f()\n}\nf()", "too-deep 2:3 ");
        canvas("memory", "const all = []\nwhile (true) all.push(new Float64Array(1e7))",
               "memory 2:14 ");
        canvas("storage", "for (let i = 0; ; i++) localStorage[i] = 'x'.repeat(1e5)",
               "memory 1:24 ");
        canvas("timers", "while (true) setInterval(() => {}, 9)", "memory 1:14 ");
        terminal("lines", "while (true) console.log('a')", "too-much-output 1:14 ");
        terminal("one long text", "console.log('a'.repeat(2e6))", "too-much-output 1:1 ");
        terminal("bells", "while (true) process.stdout.write('\\x07')", "too-much-output 1:14 ");
        browser("alerts", "while (true) alert('a')", "too-much-output 1:14 ");
    }
    void namesTheFault()
    {
        QFETCH(QString, board);
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const auto fault = play(board, source, Variables::Watched).fault;
        QVERIFY(fault);
        const QString said =
            QString("%1 %2:%3 ").arg(fault->id()).arg(fault->span.line).arg(fault->span.column)
            + fault->message();
        QCOMPARE(said.left(expected.size()), expected);
    }

    void theTerminalTakesAnyEscapeCode_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("shown");
        QTest::newRow("nothing to repeat") << "'\\x1b[5b'"
                                           << "ok";
        QTest::newRow("a repeat") << "'-\\x1b[3b'"
                                  << "----ok";
        QTest::newRow("a repeat in pieces") << "'-', '\\x1b', '[2', 'b'"
                                            << "---ok";
        QTest::newRow("a repeat after a code") << "'\\x1b[0m\\x1b[5b'"
                                               << "ok";
        QTest::newRow("very many numbers") << "'\\x1b[' + '1;'.repeat(90) + 'm'"
                                           << "ok";
    }
    void theTerminalTakesAnyEscapeCode()
    {
        QFETCH(QString, pieces);
        QFETCH(QString, shown);
        const Recording run = play(
            "terminal", "for (const text of [" + pieces + ", 'ok']) process.stdout.write(text)",
            Variables::Watched);
        QVERIFY(!run.fault);
        QCOMPARE(Drawing::fromJson(run.events.last().as<Frame>()->drawing).texts(), {shown});
    }

    void aSignInADivIsDrawnInItsCell()
    {
        const auto run =
            play("browser", "$('#r2c3').text('@'); $('#score').text('Hi')", Variables::Watched);
        const Drawing drawing = Drawing::fromJson(run.events.last().as<Frame>()->drawing);
        QCOMPARE(drawing.glyphs, (QList<Frame::Glyph>{{72, "@"}}));
        QCOMPARE(drawing.notes, {"Hi"});
    }

    void ctrlCIsAKeyOrASignal_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char *name, const QString &source, const char *printed,
                            const char *board = "terminal") {
            QTest::newRow(name) << board << source << printed;
        };
        const QString raw = "process.stdin.setRawMode(true);";
        const QString listen = "process.stdin.on('keypress', (sign, key) => "
                               "console.log(sign.charCodeAt(0), key.name, key.ctrl))";
        row("bytes", raw + "process.stdin.on('data', data => console.log(data[0]))", "3|alive");
        row("keypress", raw + "require('keypress')(process.stdin);" + listen, "3 c true|alive");
        row("readline", raw + "require('readline').emitKeypressEvents(process.stdin);" + listen,
            "3 c true|alive");
        row("a signal", "process.on('exit', () => console.log('tidy'))", "^C");
        row("a signal that is heard", "process.on('SIGINT', name => console.log(name))",
            "^CSIGINT|alive");
        row("on a page", "onkeydown = onkeypress = e => console.log(e.key, e.ctrlKey)",
            "c true|alive", "canvas");
    }
    void ctrlCIsAKeyOrASignal()
    {
        QFETCH(QString, board);
        QFETCH(QString, source);
        QFETCH(QString, printed);
        const Recording run = play(board, source + ";setTimeout(() => console.log('alive'), 900)",
                                   Variables::Hidden, {1000, 1, tap(700, "ctrl-c")});
        QVERIFY(!run.fault);
        QCOMPARE(run.text(), printed);
    }

    void reloadingKeepsOnlyTheStorage()
    {
        const QString source =
            "console.log(typeof left, localStorage.n = +(localStorage.n ?? 0) + 1); left = 1\n"
            "setTimeout(() => console.log('late'), 150); onkeyup = () => location.reload()";
        QCOMPARE(play("canvas", source, Variables::Hidden, {1000, 1, tap(10, "a")}).text(),
                 "undefined 1|undefined 2|late");
    }

    void watchingChangesNoScreenAndAReplayIsTheSame()
    {
        for (const QString board : {"terminal", "canvas", "browser"}) {
            for (const QFileInfo &file :
                 QDir(SOURCE_DIR "/tests/platforms/programs/" + board).entryInfoList(QDir::Files)) {
                const QString source = readBytes(file.filePath());
                const RunPlan plan{1500, 1, tap(300, "enter") + tap(600, "down")};
                const Recording plain = play(board, source, Variables::Hidden, plan);
                const Recording watched = play(board, source, Variables::Watched, plan);
                QCOMPARE(watched.text(), plain.text());
                for (Millis time = 0; time < plan.length; time += 50)
                    QCOMPARE(watched.frameAt(time), plain.frameAt(time));

                const auto program = m_compiler.compile(board, source);
                Sandbox sandbox(board);
                Recording again;
                for (const Millis length : {Millis(700), plan.length}) {
                    sandbox.restart(*program, plan.seed);
                    for (const KeyChange &change : plan.keys)
                        sandbox.press(change);
                    for (again.events.clear(); sandbox.now() < length;)
                        again.events += sandbox.advance(length);
                }
                QCOMPARE(again.frames(), plain.frames());
            }
        }
    }

    void readsAnyEncoding()
    {
        const QString page =
            "<p id=\"a\">blåbær</p>\r\n<script>\r\nconsole.log('æ') // ø\r\nmissing()\r\n</script>";
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QTemporaryDir folder;
        for (const QByteArray &bytes : {QByteArray("\xef\xbb\xbf" + page.toUtf8()),
                                        QByteArray(utf16(page)), page.toLatin1()}) {
            const Recording run =
                play("canvas", *readProgram(writeBytes(folder.filePath("a.html"), bytes)),
                     Variables::Hidden);
            QCOMPARE(run.text(), "blåbær|æ");
            QCOMPARE(run.fault.value().span, (Span{4, 1, 7}));
        }
    }
};

REGISTER_TEST(JavaScriptTest)
#include "javascripttest.moc"
