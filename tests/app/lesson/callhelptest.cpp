#include "common/markdown.h"
#include "courseloader.h"
#include "lesson/lessonscreen.h"
#include "lesson/lessonview.h"
#include "puzzle/gapview.h"
#include "windowdriver.h"

#include <QDialog>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>

using namespace support;

/// Clicking a call, in the lesson and in the code.
class CallHelpTest : public QObject
{
    Q_OBJECT

    template <typename View>
    static void clickOn(View *view, const QString &word)
    {
        QTextCursor cursor = view->document()->find(word);
        QVERIFY(!cursor.isNull());
        cursor.setPosition(cursor.selectionStart() + 1);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(cursor).center());
    }

    static LessonSession &sessionOf(const WindowDriver &app)
    {
        return app.window.findChild<LessonScreen *>()->session();
    }

    static void openWith(WindowDriver &app, const QString &code)
    {
        app.answerAllPredictions();
        app.openStep("draw", "light");
        app.editor()->replaceCode(code);
        app.editor()->codeDocument().skipTypingPause();
        sessionOf(app).restart();
        app.editor()->setFocus();
        QTRY_VERIFY(app.editor()->hasFocus() && !app.screen().isEmpty());
    }

private slots:
    void aClickInTheCodeOnlyExplains()
    {
        WindowDriver app;
        openWith(app, "led.plot(1, 1)\nlet orm = [1]\norm.pop()\n");
        const QRect before(app.editor()->mapToGlobal(QPoint()), app.editor()->size());
        clickOn(app.editor(), "pop");
        QCOMPARE(app.label("callExplanation"), "Removes the last thing in the list.");
        QCoreApplication::processEvents();
        QCOMPARE(QRect(app.editor()->mapToGlobal(QPoint()), app.editor()->size()), before);
        QCOMPARE(app.editor()->textCursor().blockNumber(), 2);
        QVERIFY(app.editor()->hasFocus() && !app.find("example"));
        QCOMPARE(app.layoutFaults(), QStringList());

        clickOn(app.editor(), "plot");
        QCOMPARE(app.label("callExplanation"), "Switches one LED on.");
        clickOn(app.editor(), "orm");
        QVERIFY(!app.find("callHelp"));
        clickOn(app.editor(), "plot");
        QTest::keyClick(app.editor(), 'x');
        QVERIFY(!app.find("callHelp"));
    }

    void theExampleRunsByItselfAndLeavesTheProgramAlone()
    {
        const QString code = "basic.forever(function () {\n    led.plot(2, 2)\n})\n";
        WindowDriver app;
        openWith(app, code);
        QTRY_COMPARE(app.screen(), "...../...../..#../...../.....");
        QTRY_COMPARE(sessionOf(app).run().state(), LiveRun::State::Running);
        clickOn(app.editor(), "plot");
        QTest::keyClick(app.editor(), Qt::Key_F1);
        QCOMPARE(app.label("exampleForm"), "led.plot(x, y)");
        QTRY_COMPARE(sessionOf(app).run().state(), LiveRun::State::Paused);
        auto *editor = app.find<CodeEditor>("exampleEditor");
        const auto *field = app.find<Playfield>("examplePlayfield");
        QTRY_VERIFY(!field->frame().isBlank());
        editor->replaceCode("led.plot(4, 4)");
        QTRY_COMPARE(field->frame().rows.join('/'), "...../...../...../...../....#");

        editor->setFocus();
        QTRY_VERIFY(editor->hasFocus());
        QTest::keyClicks(editor, " led.");
        QTest::keyClick(editor, Qt::Key_Escape);
        QVERIFY(app.find("example") && !app.find("completions"));
        QTest::keyClick(editor, Qt::Key_Escape);
        QVERIFY(!app.find("example"));
        QCOMPARE(app.editor()->code(), code);
        QTRY_COMPARE(sessionOf(app).run().state(), LiveRun::State::Running);
    }

    void theCodeIsLeftWhereItWasScrolled()
    {
        WindowDriver app;
        openWith(app, "led.plot(2, 2)" + QString(99, '\n') + "while (true) basic.pause(50)\n");
        QTRY_COMPARE(app.screen(), "...../...../..#../...../.....");
        app.editor()->moveCursor(QTextCursor::Start);
        clickOn(app.editor(), "plot");
        app.playfield()->setFocus();
        app.click("openExample");
        QTRY_VERIFY(app.editor()->verticalScrollBar()->value() > 0);
        app.click("closeExample");
        QCOMPARE(app.editor()->verticalScrollBar()->value(), 0);
    }

    void theExampleClosesWithTheStepAndTheLesson()
    {
        WindowDriver app;
        openWith(app, "led.plot(1, 1)\n");
        clickOn(app.editor(), "plot");
        app.click("openExample");
        QVERIFY(app.find("example"));
        sessionOf(app).goOn();
        QVERIFY(!app.find("example") && !app.find("callHelp"));

        auto *text = app.find<LessonView>("lessonText");
        text->startPage({}, "Title");
        text->addText("Use `basic.pause`.");
        clickOn(text, "pause");
        QCOMPARE(app.label("exampleForm"), "basic.pause(ms)");
        app.window.findChild<LessonScreen *>()->hide();
        QVERIFY(!app.find("example"));
    }

    void aCallBesideAGapKeepsThePiece()
    {
        WindowDriver app;
        app.answerAllPredictions();
        app.openStep("food", "eat");
        sessionOf(app).setMode(Mode::Puzzle);
        auto *gaps = app.find<GapView>("gaps");
        int cleared = 0;
        connect(gaps, &GapView::gapCleared, this, [&] { ++cleared; });
        gaps->present(Puzzle("led.plot(0, 0)\n", "led.plot(0, 0)\nbasic.pause(1)\n"), 0);
        gaps->scrollToLine(0);
        clickOn(gaps, "plot");
        QCOMPARE(app.label("callExplanation"), "Switches one LED on.");
        QCOMPARE(cleared, 0);
        QCOMPARE(gaps->callAtCursor()->name, "led.plot");
    }

    void theKeyboardReachesCallsAndNoOtherLinks()
    {
        LessonView view;
        view.offerCalls(checkedBoard("microbit"), [] { return "function pop() {}"; });
        QStringList chosen;
        connect(&view, &LessonView::callChosen, this,
                [&](const ReferenceEntry &call) { chosen << call.name; });
        view.startPage({}, "Title");
        view.addText("[dead](#1) <https://example.org> [`x`](#2) `pop()` `push`");
        view.addBox("Box", "```\nled.plot(randint(0, 4), 0)\n```", Qt::white);
        view.show();
        QVERIFY(QTest::qWaitForWindowActive(&view));
        clickOn(&view, "dead");
        clickOn(&view, "example.org");
        view.moveCursor(QTextCursor::Start);
        for (int count = 0; count < 3; ++count) {
            QTest::keyClick(&view, Qt::Key_Tab);
            QTest::keyClick(&view, Qt::Key_Return);
        }
        QCOMPARE(chosen, QStringList({"[].push", "led.plot", "randint"}));
    }

    void aBlockOfCodeIsOneFrameWithAllItsText_data()
    {
        QTest::addColumn<QString>("markdown");
        const QString block = "```\nif (a) {\n    b(\"<i>*c*\")\n\n\n}\n```";
        QTest::newRow("between") << "One\n\n" + block + "\n\nTwo";
        QTest::newRow("first") << block + "\nOne Two";
        QTest::newRow("last") << "One Two\n" + block;
        QTest::newRow("before a list") << block + "\n\n- One\n- Two";
        QTest::newRow("in a list")
            << "- One\n\n  " + QString(block).replace("\n", "\n  ") + "\n- Two";
    }
    void aBlockOfCodeIsOneFrameWithAllItsText()
    {
        QFETCH(QString, markdown);
        QTextDocument document;
        QFont font;
        font.setPixelSize(16);
        insertMarkdown(QTextCursor(&document), markdown, font);
        const QList<QTextFrame *> frames = document.rootFrame()->childFrames();
        QCOMPARE(frames.size(), 1);
        QStringList lines;
        for (auto it = frames.first()->begin(); !it.atEnd(); ++it)
            lines << it.currentBlock().text();
        QCOMPARE(lines, QStringList({"if (a) {", "    b(\"<i>*c*\")", "", "", "}"}));
        for (const char *word : {"One", "Two"})
            QCOMPARE(document.find(word).currentFrame(), document.rootFrame());
    }

    void aNarrowLessonKeepsCoordinatesAndPicturesWhole()
    {
        LessonView view;
        view.startPage(builtInCourseFolder("browser") + "/1-draw", "Title");
        view.addText("![a](ids.svg)\n\n" + QString("at `(2, 3)` or (10, 4), ").repeated(9));
        view.show();
        for (int width = 200; width < 300; width += 9) {
            view.resize(width, 400);
            const QTextDocument &page = *view.document();
            QCOMPARE(page.resource(QTextDocument::ImageResource, QUrl("ids.svg"))
                         .value<QImage>()
                         .width(),
                     width - 24);
            view.grab();
            const QTextBlock text = page.find("(2, 3)").block();
            QVERIFY(text.layout()->lineCount() > 3);
            for (int line = 0; line < text.layout()->lineCount(); ++line)
                QVERIFY(!text.text()[text.layout()->lineAt(line).textStart()].isDigit());
        }
    }

    void aLongLineOfCodeIsWrapped()
    {
        LessonView view;
        view.resize(250, 400);
        view.startPage({}, "Title");
        view.addText("```\n    " + QString(120, 'x') + "\n```");
        view.show();
        QVERIFY(view.document()->size().width() <= view.viewport()->width());
        QVERIFY(view.document()->find("xxx").block().layout()->lineCount() > 1);
    }
};

REGISTER_TEST(CallHelpTest)
#include "callhelptest.moc"
