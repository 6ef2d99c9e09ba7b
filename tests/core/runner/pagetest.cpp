#include "drawing.h"
#include "exporter.h"
#include "session.h"
#include "support.h"

using namespace support;

/// Pages of a pupil's own. tests/platforms holds their layout and events against Chromium.
class PageTest : public QObject
{
    Q_OBJECT

    Recording play(const QString &board, const QString &source, const RunPlan &plan = {1000})
    {
        const auto program = m_compiler.compile(board, source, {}, Compiler::Variables::Watched);
        if (!program)
            return {{}, program.error()};
        Session session(board, {});
        session.start(*program, plan.seed, plan.keys);
        session.goToTime(plan.length);
        Recording recording{session.takeNews()};
        if (program->warning)
            recording.events.prepend({0, Warning{*program->warning}});
        return recording;
    }

    /// The first message, as its line, its id and what it names.
    static QString toldIn(const Recording &run)
    {
        for (const Event &event : run.events) {
            const auto *warning = event.as<Warning>();
            if (const Diagnostic *told = warning ? &warning->diagnostic : event.fault()) {
                return QStringList{QString::number(told->span.line),
                                   told->note.isEmpty() ? told->id() : told->note, told->subject,
                                   told->suggestion}
                    .join(' ')
                    .trimmed();
            }
        }
        return run.fault ? run.fault->id() : QString();
    }

    static Frame lastFrameOf(const Recording &run)
    {
        Frame last;
        for (const Event &event : run.events) {
            if (const auto *frame = event.as<Frame>())
                last = *frame;
        }
        return last;
    }

    Compiler m_compiler;

private slots:
    void tellsWhatABrowserWouldNotDo_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("told");
        QTest::addColumn<bool>("isExported");
        const auto refused = [](const char *name, const QString &source, const char *told) {
            QTest::newRow(name) << source << told << false;
        };
        const auto exported = [](const char *name, const QString &source, const char *told = "") {
            QTest::newRow(name) << source << told << true;
        };
        const QString page = "<p id=score>0</p>\n<script>\n%1\n</script>";
        refused("let", "let a\nlet top = 0", "2 window-name top");
        refused("function", "function location() {}\nlocation()", "1 window-name location");
        refused("var", "var status = false", "1 window-name status");
        refused("undeclared", "function f() { history = [] }\nf()", "1 window-name history");
        refused("in a page", page.arg("var closed = true"), "3 window-name closed");
        exported("harmless names",
                 "let status = false; var name = 'Ada', length = 3; { let top = 1 }");
        refused("a wrong id", page.arg("onkeyup = () => document.getElementById('scoer').remove()"),
                "3 element-not-in-page #scoer #score");
        refused("a kept null", page.arg("const list = document.querySelector('ol')\nlist.remove()"),
                "4 element-missing ol");
        refused("too early",
                "<script>\ndocument.getElementById('late').remove()</script><p id=late>a",
                "2 element-too-early #late");
        exported("a tested id", page.arg("if (document.getElementById('menu'))\n"
                                         "document.getElementById('menu').remove()"));
        exported("beyond the wall", page.arg("document.getElementById('c' + 99).remove()"),
                 "3 element-missing #c99");
        refused("a missing script", "<p>a</p>\n<script src='mine.js'></script>",
                "2 script-missing mine.js");
        exported("missing styles", "<link rel=stylesheet href=a.css><p>a",
                 "1 styles-missing a.css");
        refused("no jQuery", page.arg("$('p').text(1)"),
                "3 jquery-not-loaded <script src=\"jquery.min.js\"></script>");
        refused("deaf", page.arg("score.onkeydown = () => {}"), "0 keys-unheard <p>");
        const QString painted = "<canvas id=c></canvas>\n<script>\n%1\n</script>";
        exported("a misspelt ink", painted.arg("c.getContext('2d').fillStyle = 'gren'"),
                 "3 colour-ignored gren");
        exported("a colour in German", page.arg("score.style.color = 'grün'"),
                 "3 colour-ignored grün");
        exported("no slips in colours",
                 page.arg("for (const c of ['', 'inherit', 'Red', 'oklch(0.5 0.1 9)', null])\n"
                          "score.style.backgroundColor = c"));
        exported("blank", "<div></div>", "0 page-blank");
        exported("an error in ready", "$(function () {\n  missing()\n})", "2 unknown-name missing");
        exported("a handler's function",
                 "<button onclick='go()'>a</button><script>function go() {}</script>");
    }
    void tellsWhatABrowserWouldNotDo()
    {
        QFETCH(QString, source);
        QFETCH(QString, told);
        QFETCH(bool, isExported);
        QCOMPARE(toldIn(play("browser", source, {1000, 1, tap(500, "up")})), told);
        QCOMPARE(bool(exportProgram(*findBoard("browser"), source)), isExported);
    }

    void anErrorIsToldOnceAndStopsNoOtherTimer()
    {
        const Recording run = play("canvas", "setInterval(() => missing(), 100)\n"
                                             "setInterval(() => console.log('on'), 400)");
        QCOMPARE(run.text(), "on|on");
        QCOMPARE(std::ranges::count_if(run.events, &Event::fault), 1);
        QCOMPARE(toldIn(run), "1 unknown-name missing");
    }

    void aTableIsTheFramesCellsAndIsDrawn()
    {
        const Frame frame = lastFrameOf(
            play("canvas", "<style>td { width: 9px; height: 9px } .on { background: red }</style>"
                           "<h1>Snake</h1><table id=t>"
                               + ("<tr>" + QString("<td>").repeated(6)).repeated(5)
                               + "</table><script>t.rows[1].cells[2].className = 'on'</script>"));
        QCOMPARE(frame.rows.join(' '), "...... ..a... ...... ...... ......");
        QCOMPARE(frame.colours['a'], "#ff0000");
        const PageDrawing page = Drawing::fromJson(frame.drawing).page.value();
        QCOMPARE(page.items.size(), 2);
        QCOMPARE(page.items[0].text, "Snake");
        QCOMPARE(page.looks[page.items[1].look].fill, 0xffff0000);
        QCOMPARE(page.items[1].rect,
                 QRectF(page.field.topLeft() + QPointF(26, 13), QSizeF(11, 11)));
        QVERIFY(page.view.contains(page.field));
    }

    void theMouseIsCountedFromTheCanvasOrTheGrid()
    {
        const RunPlan plan{1000, 1, tap(100, "mouse=25,14")};
        const Recording canvas =
            play("canvas", "game.onclick = e => console.log(e.offsetX, e.offsetY)", plan);
        QCOMPARE(canvas.text(), "25 14");
        QVERIFY(Drawing::fromJson(lastFrameOf(canvas).drawing).hearsClicks);
        QCOMPARE(play("browser", "grid.onclick = e => console.log(e.target.id)", plan).text(),
                 "r2c3");
    }

    void aClickIsATouchOnlyWhereNothingHearsTheMouse()
    {
        const RunPlan plan{1000, 1, tap(100, "mouse=5,5")};
        const QString touch =
            "game.addEventListener('touchstart', e => console.log(e.touches[0].clientX));";
        QCOMPARE(play("canvas", touch, plan).text(), "13");
        QCOMPARE(play("canvas", touch + "game.onclick = () => console.log('click')", plan).text(),
                 "click");
    }

    void jQueryTakesOverTheCoursesHandlers()
    {
        QCOMPARE(play("browser",
                      "$(document).on('keydown', e => {\n"
                      "  console.log(e.key, $('#r1c1').next().attr('id'))\n"
                      "  if (e.key == 'b') $(document).off('keydown')\n})",
                      {1000, 1, tap(100, "a") + tap(300, "b") + tap(500, "c")})
                     .text(),
                 "a r1c2|b r1c2");
    }

    void onlyAProgramsOwnElementsMakeItAPage()
    {
        const auto isPage = [this](const QString &source) {
            return Drawing::fromJson(lastFrameOf(play("browser", source)).drawing).page.has_value();
        };
        QVERIFY(!isPage("$('#r1c1').next().css('color', 'red').width()"));
        QVERIFY(isPage("$('<button>Go</button>').appendTo('body')"));
    }

    void aPagesScriptsStartAfreshAndShowTheirVariables()
    {
        const auto program = m_compiler.compile(
            "canvas",
            "<p>a</p><script>let n = 0</script><script>setInterval(() => n++, 100)</script>", {},
            Compiler::Variables::Watched);
        Sandbox sandbox("canvas");
        for (const Millis length : {550, 250}) {
            sandbox.restart(*program, 1);
            while (sandbox.now() < length)
                QVERIFY(std::ranges::none_of(sandbox.advance(length), &Event::fault));
            QCOMPARE(sandbox.look().variables.value(0).values, {QString::number(length / 100)});
        }
    }
};

REGISTER_TEST(PageTest)
#include "pagetest.moc"
