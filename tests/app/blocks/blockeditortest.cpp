#include "blockdriver.h"
#include "common/theme.h"
#include "language.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

using namespace support;
using snake::blocks::Spot;
using snake::blocks::Target;

class BlockEditorTest : public QObject
{
    Q_OBJECT

    /// The first step in Build, with this program as blocks.
    struct Bench
    {
        explicit Bench(const QString &program = {})
        {
            app.answerAllPredictions();
            app.click("continue");
            app.click("build");
            if (!program.isEmpty()) {
                app.click("asText");
                app.editor()->replaceCode(program);
                app.click("asBlocks");
            }
            QCoreApplication::processEvents();
        }
        void showAll() const
        {
            app.click("category-all-blocks");
            QCoreApplication::processEvents();
        }
        [[nodiscard]] QString wordsOf(Spot spot) const
        {
            return spot ? describe(blocks.tree(), spot) : QString();
        }

        WindowDriver app{{}, CodeForm::Blocks};
        BlockDriver blocks{app};
    };

    static void keys(const QList<Qt::Key> &all, Qt::KeyboardModifiers with = {})
    {
        for (const Qt::Key key : all) {
            QWidget *popup = QApplication::activePopupWidget();
            QTest::keyClick(popup && !popup->focusWidget() ? popup : QApplication::focusWidget(),
                            key, with);
            QCoreApplication::processEvents();
        }
    }

private slots:
    void ctrlWithAltBeginsAText()
    {
        Bench bench("basic.showString(\"a\")\n");
        const BlockDriver blocks(bench.app);
        blocks.click(blocks.spot("show string a", "a"));
        blocks.type("b");
        QTest::sendKeyEvent(QTest::Click, &blocks.view(), Qt::Key_L, "ł",
                            Qt::ControlModifier | Qt::AltModifier);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(blocks.text(), "basic.showString(\"ł\")\n");
    }

    void aDraggedBlockRunsAndUndoIsSharedWithTheText()
    {
        const Bench bench;
        const BlockDriver &blocks = bench.blocks;
        blocks.drag(blocks.tool("this-step", "led.plot"), {Target::Kind::Stack, {0}, 0});
        QTRY_COMPARE(bench.app.screen(), "#..../...../...../...../.....");
        blocks.click(blocks.spot("plot x 0 y 0", "0"));
        blocks.type("3");
        bench.app.click("asText");
        QCOMPARE(bench.app.editor()->code(), "led.plot(3, 0)\n");
        keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(bench.app.editor()->code(), "led.plot(0, 0)\n");
        bench.app.click("asBlocks");
        keys({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(blocks.text(), QString());
    }

    void whatIsTypedCountsWithoutEnter()
    {
        Bench bench("led.plot(0, 2)\n");
        const BlockDriver &blocks = bench.blocks;
        blocks.click(blocks.spot("plot x 0 y 2", "0"));
        QTest::keyClicks(bench.app.find("field"), "2");
        bench.app.click("check");
        QTRY_VERIFY_WITH_TIMEOUT(bench.app.notebook().record({}).passed, 60'000);

        QAbstractButton *tool = blocks.tool("this-step", "led.plot");
        blocks.click(blocks.spot("plot x 2 y 2", "2"));
        QTest::keyClicks(bench.app.find("field"), "4");
        blocks.drag(tool, {Target::Kind::Stack, {0}, 1});
        QCOMPARE(blocks.text(), "led.plot(4, 2)\nled.plot(0, 0)\n");
    }

    void switchingChangesNoByte()
    {
        const QString odd = "/* a */ let  x=1;;// b\n\n\n\tclass A {}\nif(x)x++\n";
        const Bench bench(odd);
        QCOMPARE(countOf(bench.blocks.tree()).grey, 1);
        bench.app.click("asText");
        QCOMPARE(bench.app.editor()->code(), odd);
    }

    void aBlockIsSetAsideOnTheCanvasAndDeletedInTheBin()
    {
        const Bench bench("led.plot(0, 0)\nled.plot(1, 1)\n");
        const BlockDriver &blocks = bench.blocks;
        const QPoint from = blocks.pointOf(blocks.spot("plot x 1 y 1"));
        blocks.drag(from, from + QPoint(0, 200));
        QTRY_COMPARE(bench.app.screen(), "#..../...../...../...../.....");
        QVERIFY(blocks.tree().isAside(blocks.spot("plot x 1 y 1").block));
        blocks.dragToBin(blocks.spot("plot x 1 y 1").block);
        QCOMPARE(blocks.text(), "led.plot(0, 0)\n");
    }

    void escapeGivesADragUp()
    {
        const Bench bench("led.plot(0, 0)\n");
        const QPoint from = bench.blocks.pointOf(bench.blocks.spot("plot x 0 y 0"));
        bench.blocks.press(from);
        bench.blocks.moveTo(from + QPoint(0, 200));
        QVERIFY(bench.app.find("carried"));
        keys({Qt::Key_Escape});
        bench.blocks.release(from + QPoint(0, 200));
        QVERIFY(!bench.app.find("carried"));
        QCOMPARE(bench.blocks.text(), "led.plot(0, 0)\n");
    }

    void picturesNotesAndLedsArePicked()
    {
        const Bench bench("basic.showIcon(IconNames.Heart)\nmusic.ringTone(Note.C)\n"
                          "basic.showLeds(`\n"
                          + QString(". . . . .\n").repeated(5) + "`)\n");
        const BlockDriver &blocks = bench.blocks;
        blocks.click(blocks.tree().spotOf(blocks.tree().childrenOf(0)[0], 1));
        BlockDriver::choose("IconNames.Skull");
        blocks.click(blocks.tree().spotOf(blocks.tree().childrenOf(0)[1], 1));
        BlockDriver::choose("Note.G");
        blocks.click(blocks.tree().spotOf(blocks.tree().childrenOf(0)[2], 1));
        QCOMPARE(blocks.text(),
                 "basic.showIcon(IconNames.Skull)\nmusic.ringTone(Note.G)\nbasic.showLeds(`\n"
                 ". . . . .\n. . . . .\n. . # . .\n. . . . .\n. . . . .\n`)\n");
    }

    void theLedsAndTheCategoriesAreReachedByTheKeys()
    {
        const Bench bench("basic.showLeds(`\n" + QString(". . . . .\n").repeated(5) + "`)\n");
        bench.blocks.view().setFocus();
        keys({Qt::Key_End, Qt::Key_Right, Qt::Key_Return});
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape})
            QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), key);
        QVERIFY(bench.blocks.text().startsWith("basic.showLeds(`\n. . . . .\n. . # . .\n"));
        QTRY_VERIFY(QApplication::focusWidget());
        keys({Qt::Key_T, Qt::Key_Left});
        QVERIFY(bench.app.find("blockCategories")->hasFocus());
    }

    void aVariableIsMadeAndNamed()
    {
        const Bench bench;
        bench.showAll();
        bench.blocks.openDrawer("variables");
        bench.app.click("makeNew");
        bench.blocks.type("led");
        QVERIFY(bench.app.label("note").contains("already uses"));
        bench.blocks.type("head x");
        QCOMPARE(bench.blocks.text(), "let headX = 0\n");
        QVERIFY(bench.blocks.tool("variables", "headX"));
    }

    void theKeyboardAloneBuildsAndPasses()
    {
        Bench bench;
        bench.blocks.view().setFocus();
        keys({Qt::Key_T, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(bench.blocks.text(), "led.plot(0, 0)\n");
        keys({Qt::Key_Right, Qt::Key_2, Qt::Key_Tab, Qt::Key_2, Qt::Key_Return});
        keys({Qt::Key_D}, Qt::ControlModifier);
        QCOMPARE(bench.blocks.text(), "led.plot(2, 2)\nled.plot(2, 2)\n");
        keys({Qt::Key_Right, Qt::Key_4, Qt::Key_Return, Qt::Key_Left});
        keys({Qt::Key_Space, Qt::Key_Home, Qt::Key_Return});
        QCOMPARE(bench.blocks.text(), "led.plot(4, 2)\nled.plot(2, 2)\n");
        keys({Qt::Key_Delete});
        keys({Qt::Key_Return}, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(bench.app.notebook().record({}).passed, 60'000);
    }

    void aFingerDragsAndHoldsForTheMenu()
    {
        Bench bench;
        const BlockDriver &blocks = bench.blocks;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow *window = bench.app.window.windowHandle();
        const QPoint from = blocks.pointOf(blocks.tool("this-step", "led.plot"));
        const QPoint to = blocks.pointOf(Target{Target::Kind::Stack, {0}, 0}) + QPoint(9, 14);
        QTest::touchEvent(window, screen.get()).press(0, from, window);
        for (const QPoint at : {from + QPoint(30, 0), to})
            QTest::touchEvent(window, screen.get()).move(0, at, window);
        QTest::touchEvent(window, screen.get()).release(0, to, window);
        QCOMPARE(blocks.text(), "led.plot(0, 0)\n");

        const QPoint block = blocks.pointOf(blocks.spot("plot x 0 y 0"));
        QTest::touchEvent(window, screen.get()).press(0, block, window);
        QTRY_VERIFY(QApplication::activePopupWidget());
        BlockDriver::choose("duplicate");
        QTest::touchEvent(window, screen.get()).release(0, block, window);
        QCOMPARE(blocks.text(), "led.plot(0, 0)\nled.plot(0, 0)\n");
    }

    void aScreenReaderHearsEachBlock()
    {
        const Bench bench("while (true) {\n    basic.pause(5)\n}\n");
        bench.blocks.view().setFocus();
        keys({Qt::Key_End, Qt::Key_Right});
        QAccessibleInterface *list = QAccessible::queryAccessibleInterface(&bench.blocks.view());
        QCOMPARE(list->role(), QAccessible::List);
        QCOMPARE(list->child(1)->text(QAccessible::Name).section(", new", 0, 0),
                 "while true, inside: on start");
        QCOMPARE(list->focusChild()->text(QAccessible::Name), "5, a field in: pause (ms) 5");
    }

    void theRunIsFollowedOnTheBlocks()
    {
        const Bench bench("led.plot(0, 0)\nled.plot(2, 2)\nled.plot(4, 4)\n");
        const BlockDriver &blocks = bench.blocks;
        const auto running = [&] { return bench.wordsOf(blocks.view().marks().running); };
        QTRY_COMPARE(bench.app.screen(), "#..../...../..#../...../....#");
        const QPoint gutter = blocks.pointOf(blocks.spot("plot x 2 y 2")) - QPoint(32, 0);
        blocks.press(gutter);
        blocks.release(gutter);
        bench.app.click("restart");
        QTRY_COMPARE(running(), "plot x 2 y 2");
        QCOMPARE(bench.app.screen(), "#..../...../...../...../.....");
        bench.app.click("next-line");
        QTRY_COMPARE(running(), "plot x 4 y 4");
        bench.app.click("previous-line");
        QTRY_COMPARE(running(), "plot x 2 y 2");

        bench.app.playfield()->setFocus();
        keys({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space},
             Qt::ShiftModifier);
        QTRY_COMPARE(bench.app.label("status"), "The lit block switched this LED on.");
        QCOMPARE(running(), "plot x 0 y 0");
    }

    void anErrorIsOnItsBlock()
    {
        const Bench bench("let size = 1\nled.plot(size, 0)\n");
        bench.blocks.dragToBin(bench.blocks.spot("make size = 1").block);
        QTRY_COMPARE(bench.app.label("problem"), "The marked block uses “size”, but no block makes "
                                                 "it. Has that block been deleted, or set aside?");
        QCOMPARE(bench.wordsOf(bench.blocks.view().marks().problem), "size");
    }

    void newBlocksGlowInWatch()
    {
        WindowDriver app({}, CodeForm::Blocks);
        app.openStep("move", "tail");
        const BlockDriver blocks(app);
        QStringList glowing;
        for (const Spot row : blocks.view().rows()) {
            if (blocks.view().marks().isNew(blocks.tree().row(row)))
                glowing << describe(blocks.tree(), row);
        }
        QCOMPARE(glowing, QStringList(2, "remove last value from snake"));
    }

    void aPuzzleIsLaidByDraggingBlocks()
    {
        WindowDriver app({}, CodeForm::Blocks);
        app.answerAllPredictions();
        app.click("continue");
        app.click("puzzle");
        const BlockDriver gaps(app, "blockGaps");
        QCOMPARE(gaps.tools().size(), 2);
        for (QAbstractButton *piece : gaps.tools()) {
            if (piece->property("code") == "led.plot(2, 2)")
                gaps.drag(piece, {Target::Kind::Row, gaps.view().rows().last()});
        }
        app.click("check");
        QTRY_VERIFY_WITH_TIMEOUT(app.notebook().record({}).passed, 60'000);
    }

    void showMeShowsBlocks()
    {
        Bench bench;
        bench.app.click("showMe");
        QCOMPARE(BlockDriver(bench.app, "shownBlocks").text(), lessonProgram("draw", "light"));
        bench.app.click("useVersion");
        QCOMPARE(bench.blocks.text(), lessonProgram("draw", "light"));
    }

    void sideBySidePointingAtOneLightsTheOther()
    {
        Bench bench("led.plot(0, 0)\nled.plot(1, 1)\n");
        QVERIFY(!bench.app.editor());
        bench.app.window.resize(2200, 900);
        QTRY_VERIFY(bench.app.editor());
        CodeEditor *text = bench.app.editor();
        const QRect second = text->cursorRect(QTextCursor(text->document()->findBlockByNumber(1)));
        bench.blocks.moveTo(
            text->viewport()->mapTo(&bench.app.window, second.center() + QPoint(12, 0)));
        QCOMPARE(bench.wordsOf(bench.blocks.view().marks().linked), "plot x 1 y 1");
        bench.blocks.moveTo(bench.blocks.pointOf(bench.blocks.spot("plot x 0 y 0")));
        QVERIFY(std::ranges::any_of(text->extraSelections(), [](const auto &lit) {
            return lit.cursor.selectedText() == "led.plot(0, 0)";
        }));
    }

    void labelsFollowTheLanguageOrStayEnglish()
    {
        Bench bench("basic.clearScreen()\n");
        setLanguage("lv");
        QTRY_VERIFY(bench.wordsOf({1}) != "clear screen");
        Look look;
        look.englishBlocks = true;
        theme::apply(look);
        QTRY_COMPARE(bench.wordsOf({1}), "clear screen");
    }

    void nothingIsClippedInAnyLanguage()
    {
        for (const QString &language : languageIds()) {
            WindowDriver app({}, CodeForm::Blocks);
            setLanguage(language);
            app.openStep("speed", "faster");
            for (const char *mode : {"watch", "puzzle", "build"}) {
                app.click(mode);
                QTest::qWait(30);
                QCOMPARE(app.layoutFaults(), QStringList());
            }
        }
    }
};

REGISTER_TEST(BlockEditorTest)
#include "blockeditortest.moc"
