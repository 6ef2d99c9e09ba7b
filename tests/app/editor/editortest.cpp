#include "language.h"
#include "windowdriver.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

using namespace support;

class EditorTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_app;
    CodeEditor *m_editor = nullptr;

    void type(const QString &text)
    {
        for (const QChar c : text)
            c == '\n' ? QTest::keyClick(m_editor, Qt::Key_Return)
                      : QTest::keyClick(m_editor, c.toLatin1());
    }

    void answerFileDialog(const QString &action, const QString &path)
    {
        QTimer::singleShot(0, this, [this, path] {
            auto *dialog = m_app->window.findChild<QFileDialog *>();
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        });
        m_app->window.findChild<QAction *>(action)->trigger();
    }

private slots:
    void init()
    {
        m_app = std::make_unique<WindowDriver>();
        m_app->click("continue");
        m_app->click("build");
        m_editor = m_app->editor();
    }

    /// As Windows sends them, from Norwegian, German and Polish keyboards.
    void ctrlWithAltTypesWhatAltGrTypes()
    {
        const QList<std::pair<Qt::Key, QString>> keys{{Qt::Key_7, "{"}, {Qt::Key_8, "["},
                                                      {Qt::Key_Z, "ż"}, {Qt::Key_S, "ś"},
                                                      {Qt::Key_A, "ą"}, {Qt::Key_0, "}"}};
        for (const auto &[key, text] : keys)
            QTest::sendKeyEvent(QTest::Click, m_editor, key, text,
                                Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(m_editor->toPlainText(), "{[żśą}");
    }
    void cleanup() { m_app.reset(); }

    void indentsAndMatchesBrackets()
    {
        type("if (x) {\nif (y) {\nf()\n}\n}");
        QCOMPARE(m_editor->code(), "if (x) {\n    if (y) {\n        f()\n    }\n}");
        QCOMPARE(m_editor->extraSelections().size(), 2);
        QCOMPARE(m_editor->extraSelections().last().cursor.selectionStart(), 7);
    }

    void bracketButtonsTypePairs()
    {
        type("f");
        m_app->click("type()");
        m_app->click("type[]");
        type("1");
        QCOMPARE(m_editor->code(), "f([1])");
        m_editor->replaceCode("");
        m_app->click("type{}");
        type("\nx");
        QCOMPARE(m_editor->code(), "{\n    x\n}");
    }

    void completionExplainsInThePupilsLanguage()
    {
        setLanguage("de");
        type("basic.cl");
        const QString explanation = m_app->find<QListWidget>("completions")
                                        ->currentItem()
                                        ->data(Qt::AccessibleDescriptionRole)
                                        .toString();
        QVERIFY(explanation.contains("LEDs") && !explanation.contains("off"));
        type("\n");
        QCOMPARE(m_editor->code(), "basic.clearScreen()");
        m_app->click("undo");
        QCOMPARE(m_editor->code(), "basic.cl");
    }

    void altGrAndDeadKeysType()
    {
        const QString signs = "{[]}ąćęłńóśźżāčēģīķļņšūžæøåäöüß";
        for (const QChar sign : signs)
            QTest::sendKeyEvent(QTest::Click, m_editor, Qt::Key(sign.toUpper().unicode()),
                                QString(sign), Qt::ControlModifier | Qt::AltModifier);
        QInputMethodEvent composed;
        composed.setCommitString("é");
        QApplication::sendEvent(m_editor, &composed);
        QCOMPARE(m_editor->code(), signs + "é");

        QList<QKeySequence> shortcuts;
        for (const QShortcut *shortcut : m_app->window.findChildren<QShortcut *>())
            shortcuts += shortcut->keys();
        for (const QAction *action : m_app->window.findChildren<QAction *>())
            shortcuts += action->shortcuts();
        QVERIFY(!shortcuts.isEmpty());
        for (const QKeySequence &keys : shortcuts)
            QVERIFY(!(keys[0].keyboardModifiers() & Qt::AltModifier)
                    || keys[0].key() >= Qt::Key_Escape);
    }

    void pasteIsRepairedOrRefused()
    {
        QApplication::clipboard()->setText("basic.showString(„up“)\r\nlet a\u00a0= 2 – 1");
        m_editor->paste();
        QCOMPARE(m_editor->code(), "basic.showString(\"up\")\nlet a = 2 - 1");
        QApplication::clipboard()->setText(QString(2'000'000, 'x'));
        m_editor->paste();
        QVERIFY(m_editor->code().size() < 99 && m_app->label("problem").contains("too large"));
    }

    void findsRoundTheEnd()
    {
        m_editor->replaceCode("tail\nhead\ntail");
        QTest::keyClick(m_editor, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "tail");
        QCOMPARE(m_editor->textCursor().selectionStart(), 0);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(m_editor->textCursor().selectionStart(), 10);
    }

    void zoomsAndLetsTheKeyboardGo()
    {
        const int size = m_editor->font().pixelSize();
        QTest::keyClick(m_editor, Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(m_editor->font().pixelSize() > size
                && m_app->find("lessonText")->font().pixelSize() > 16);
        QTest::keyClick(m_editor, Qt::Key_Escape);
        QVERIFY(!m_editor->hasFocus());
    }

    void whatIsPastedFromWatchIsRecordedAsShown()
    {
        m_app->click("watch");
        QTest::keyClick(m_editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(m_editor, Qt::Key_C, Qt::ControlModifier);
        m_app->click("build");
        QVERIFY(!m_app->notebook().record({}).shown);
        QTest::keyClick(m_editor, Qt::Key_V, Qt::ControlModifier);
        m_app->click("check");
        QTRY_COMPARE_WITH_TIMEOUT(m_app->notebook().record({}).passed, Help::Shown, 60'000);
    }

    void asksAboutAFileWhoseLettersAreInDoubt()
    {
        QTimer answer;
        answer.callOnTimeout([this] {
            if (auto *encoding = m_app->find<QComboBox>("encoding")) {
                QTest::keyClicks(encoding, "Polski");
                QCOMPARE(m_app->find<CodeView>("doubtfulLines")->code(), "// Michał");
                qobject_cast<QDialog *>(encoding->window())->accept();
            }
        });
        answer.start(10);
        answerFileDialog("open", writeBytes(m_app->folder.filePath("old.ts"), "// Micha\xb3\nx"));
        QCOMPARE(m_editor->code(), "// Michał\nx");
    }

    void opensAndSavesFiles()
    {
        type("// mine");
        answerFileDialog("open", writeBytes(m_app->folder.filePath("old.ts"), "// w\xb9\xbf\r\n"));
        QCOMPARE(m_editor->code(), "// wąż\n");
        answerFileDialog("save", m_app->folder.filePath("new"));
        QCOMPARE(QString(readBytes(m_app->folder.filePath("new.ts"))), "// wąż\n");
        m_editor->undo();
        QCOMPARE(m_editor->code(), "// mine");
    }
};

REGISTER_TEST(EditorTest)
#include "editortest.moc"
