#include "support.h"

using namespace support;

/// What a program does to JavaScript's own objects, and to its board's.
class BuiltInsTest : public QObject
{
    Q_OBJECT

    static Recording runAgain(Sandbox &sandbox, const Program &program)
    {
        constexpr Millis length = 200;
        Recording recording;
        sandbox.restart(program, 1);
        while (sandbox.now() < length)
            recording.events += sandbox.advance(length);
        return recording;
    }

    static QString outcome(const Recording &run)
    {
        const auto *fault = run.events.isEmpty() ? nullptr : run.events.last().as<Diagnostic>();
        return fault ? fault->fullMessage() : run.text();
    }

    static void onEveryBoard(const char *name, const QString &source, const QString &printed)
    {
        for (const char *board : {"microbit", "terminal", "canvas", "browser"})
            QTest::addRow("%s: %s", board, name) << board << source << printed;
    }

    static void on(const char *board, const char *name, const QString &source,
                   const QString &printed)
    {
        QTest::addRow("%s: %s", board, name) << board << source << printed;
    }

    Compiler m_compiler;

private slots:
    void everyRunIsLikeTheFirst_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("printed");
        onEveryBoard("a wrapped method",
                     "const old = Array.prototype.pop\n"
                     "Array.prototype.pop = function () { return old.call(this) + 1 }\n"
                     "console.log([1].pop())",
                     "2");
        onEveryBoard("an added method",
                     "console.log(typeof ''['twice'])\n"
                     "String.prototype['twice'] = function () { return this + this }\n"
                     "console.log('a'['twice']())",
                     "undefined|aa");
        on("canvas", "a pen's colours",
           "const pen = game.getContext('2d'); console.log(pen.fillStyle)\n"
           "for (pen.fillStyle of ['#F008', 'hsl(120 100% 25%)', 'rgb(300, 1.5, 0', '1, 2, 3'])\n"
           "  console.log(pen.fillStyle.slice(0, 19))",
           "#000000|rgba(255, 0, 0, 0.5|#008000|#ff0200|#ff0200");
        onEveryBoard("a removed function", "console.log(Math.abs(-1)); delete Math.abs", "1");
        onEveryBoard("a replaced global", "console.log(parseInt('7')); parseInt = null", "7");
        onEveryBoard("fixed random numbers",
                     "console.log(Math.random() < 1); Math.random = () => 1", "true");
        onEveryBoard("a getter for good",
                     "Object.defineProperty(Array.prototype, 'top', { get() { return this[0] } })\n"
                     "console.log([4]['top'])",
                     "4");
        onEveryBoard("frozen",
                     "console.log(Object.isFrozen(Math)); Object.freeze(Math); "
                     "Object.freeze(Object.prototype)",
                     "false");
        onEveryBoard(
            "a name that is worked out",
            "const owner = globalThis['JS' + 'ON']\nconsole.log(owner.mine); owner.mine = 1",
            "undefined");
        onEveryBoard("an iterator, which has no name",
                     "const steps = Object.getPrototypeOf([].values())\n"
                     "console.log([...[1, 2]].length); steps.next = null",
                     "2");
        on("microbit", "a wrapped call",
           "const old = Math.idiv\nMath.idiv = (a, b) => old(a, b) + 1\nconsole.log(Math.idiv(4, "
           "2))",
           "3");
        on("microbit", "a namespace",
           "console.log(typeof Math['twice'])\n"
           "namespace basic { export function rest() { basic.pause(5) } }\n"
           "namespace Math { export function twice(n: number) { return Math.abs(2 * n) } }\n"
           "basic.rest(); console.log(Math.twice(-2))",
           "undefined|4");
        on("microbit", "lists that the board makes",
           "Array.prototype['top'] = function () { return this[0] }\n"
           "console.log([1, 2].map(n => n * 2).filter(n => n > 2)['top']())",
           "4");
        on("terminal", "the clock",
           "console.log(Date.now() > 0, performance.now() < 9); Date.now = performance.now = null",
           "true true");
        on("terminal", "a module",
           "const Events = require('events')\nconsole.log(typeof Events.prototype.shout)\n"
           "Events.prototype.shout = () => 'hi'; console.log(process.shout(), process.argv "
           "instanceof Array)",
           "undefined|hi true");
        on("canvas", "the pen",
           "const pen = game.getContext('2d'); console.log(typeof pen.dot)\n"
           "CanvasRenderingContext2D.prototype.dot = function () { return this.lineWidth "
           "}\nconsole.log(pen.dot())",
           "undefined|1");
        on("canvas", "all objects",
           "console.log(typeof game.kind); Object.prototype.kind = 1; console.log(game.kind, game "
           "instanceof Object)",
           "undefined|1 true");
        on("browser", "a plug-in",
           "console.log(typeof $.fn.size2); $.fn.size2 = function () { return 2 * this.length }\n"
           "console.log($('#r1c1').size2()); Object.freeze($)",
           "undefined|2");
        on("canvas", "a reload",
           "Object.defineProperty(Array.prototype, 'top', { get() { return this[0] } })\n"
           "console.log([5].top, typeof Math.mine); Math.mine = 1\n"
           "if (!sessionStorage.seen) { sessionStorage.seen = 1; location.reload() }",
           "5 undefined|5 undefined");
    }
    void everyRunIsLikeTheFirst()
    {
        QFETCH(QString, board);
        QFETCH(QString, source);
        QFETCH(QString, printed);
        const auto program = m_compiler.compile(board, source);
        QCOMPARE(program ? QString() : program.error().fullMessage(), QString());
        Sandbox sandbox(board);
        for (int run = 0; run < 3; ++run)
            QCOMPARE(outcome(runAgain(sandbox, *program)), printed);
    }

    void theBoardNeedsNoneOfThem_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("source");
        QTest::newRow("microbit")
            << "microbit"
            << "basic.forever(() => { led.toggle(randint(0, 4), 1); basic.pause(30) })";
        QTest::newRow("terminal") << "terminal"
                                  << "const c = require('ansi')(process.stdout); setInterval(() => "
                                     "c.goto(2, 2).bg.red().write(' '), 30)";
        QTest::newRow("canvas") << "canvas"
                                << "const pen = game.getContext('2d'); setInterval(() => "
                                   "pen.fillRect(0, 0, 40, 40), 30)";
        QTest::newRow("browser") << "browser"
                                 << "setInterval(() => $('#r1c1').css('background', 'red'), 30)";
    }
    void theBoardNeedsNoneOfThem()
    {
        QFETCH(QString, board);
        QFETCH(QString, source);
        const QString wreck =
            "for (const owner of [Math, JSON, Reflect, String.prototype, Map.prototype, "
            "Set.prototype, "
            "RegExp.prototype, Number.prototype, Function.prototype, Array.prototype]) {\n"
            "  const keys = Object.getOwnPropertyNames(owner)\n"
            "  for (let i = 0; i < keys.length; i++) delete owner[keys[i]]\n"
            "}\n"
            "Array.prototype[Symbol.iterator] = null; Object.prototype['toJSON'] = () => 0\n";
        const QString game = "let list = [1, 2]; console.log(list)\n" + source;
        Sandbox sandbox(board);
        const auto compile = [&](const QString &text) {
            return *m_compiler.compile(board, text, {}, Compiler::Variables::Watched);
        };
        const Recording plain = runAgain(sandbox, compile(game));
        const Recording wrecked = runAgain(sandbox, compile(wreck + game));
        QCOMPARE(outcome(wrecked), outcome(plain));
        QVERIFY(plain.frames().size() > 1);
        QCOMPARE(wrecked.frameAt(150), plain.frameAt(150));
        QCOMPARE(sandbox.look().variables.value(0).values, QStringList({"1", "2"}));
    }
};

REGISTER_TEST(BuiltInsTest)
#include "builtinstest.moc"
