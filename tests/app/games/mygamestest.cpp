#include "games/gametile.h"
#include "language.h"
#include "owngames.h"
#include "runwatcher.h"
#include "teacherdesk.h"
#include "testclass.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

using namespace support;

class MyGamesTest : public QObject
{
    Q_OBJECT

    static QList<OwnGame> games(WindowDriver &app) { return gamesIn(app.window.store().work()); }

    static void make(WindowDriver &app, const QString &board, const QString &name)
    {
        app.click("newGame");
        app.click("board-" + board);
        app.find<QLineEdit>("gameName")->setText(name);
        app.click("makeGame");
    }

    static void toGallery(const WindowDriver &app)
    {
        app.click("toGallery");
        QTRY_VERIFY(app.find("newGame"));
    }

    static void choose(const WindowDriver &app, const QString &game, const QString &option)
    {
        app.find<GameTile>("game-" + game)->options()->findChild<QAction *>(option)->trigger();
    }

    static void sitDown(WindowDriver &app, const TestClass &room)
    {
        app.window.link().join(room.mount("drive"));
        QVERIFY(eventually([&] { return app.find("className"); }, app.window.link()));
        QTest::keyClicks(app.find("className"), "Bo");
        app.click("myGames");
        QVERIFY(eventually([&] { return app.find("newGame"); }, app.window.link()));
    }

private slots:
    void aGameIsMadeRenamedCopiedBinnedAndFoundAgain()
    {
        const QTemporaryDir data;
        QString id;
        {
            WindowDriver app(data.path());
            app.enterName("Åse");
            app.click("myGames");
            make(app, "microbit", "<b>Tom & Jerry");
            QTest::keyClicks(app.editor(), "led.plot(4, 0)");
            PATIENTLY_VERIFY(app.screen().startsWith("....#"));
            QVERIFY(!app.find("handIn") && !app.find("showFiles"));
            QCOMPARE(app.find<QPushButton>("renameGame")->text(), "<b>Tom && Jerry");
            toGallery(app);
            id = games(app).first().id;
            QVERIFY(!games(app).first().picture.isEmpty());

            choose(app, id, "pencil");
            auto *question = app.find<QInputDialog>("renameGame");
            question->setTextValue("Dot");
            question->accept();
            choose(app, id, "copy");
            const QString twin = games(app).first().id;
            QCOMPARE(app.find("game-" + twin)->accessibleName(), "Dot 2");
            choose(app, id, "bin");
            choose(app, twin, "bin");
            QVERIFY(!app.find("game-" + id));
            app.click("gameBin");
            choose(app, twin, "bin");
            app.click("confirmErase");
            choose(app, id, "undo");
            QCOMPARE(games(app).size(), 1);
        }
        WindowDriver app(data.path());
        app.click("myGames");
        app.click("game-" + id);
        QCOMPARE(app.editor()->code(), "led.plot(4, 0)");
        app.click("asBlocks");
        QVERIFY(!app.editor());
        QCOMPARE(games(app).first().form, CodeForm::Blocks);
        app.click("home");
        QTRY_VERIFY(app.find("name"));
        app.enterName("Ola");
        app.click("myGames");
        QVERIFY(app.find("noGames"));
    }

    void aFinishedCourseGivesItsGame()
    {
        WindowDriver app;
        const Course &course = builtInCourse("terminal");
        const QString mine = "// mine\n" + course.step(course.places().last()).program;
        app.window.store().change([&](Work &work) {
            for (const Place place : course.places())
                work.steps["terminal/" + course.key(place)].passed = Help::Alone;
            work.keep({"terminal/build/speed",
                       Version::Reason::Passed,
                       "terminal/" + course.key(course.places().last()),
                       {},
                       mine});
        });
        app.click("myGames");
        app.click("newGame");
        QVERIFY(!app.find("startFinished")->isEnabled());
        app.click("board-terminal");
        app.click("startFinished");
        app.click("makeGame");
        QCOMPARE(app.editor()->code(), mine);
    }

    void aPageComesWithItsFilesAndABadFileIsNamed()
    {
        WindowDriver app;
        const QString folder = app.folder.filePath("Maze");
        writeBytes(folder + "/js/game.js",
                   "const wall = new Image(); wall.src = 'wall.svg';\n"
                   "document.querySelector('canvas').getContext('2d').fillRect(0, 0, 99, 99);");
        writeBytes(folder + "/wall.svg", readBytes(SOURCE_DIR "/core/program/examples/apple.svg"));
        writeBytes(folder + "/index.html", "<canvas></canvas><script src='js/game.js'></script>");
        app.click("myGames");
        app.click("newGame");
        app.clickAndChoose("startFile", writeBytes(folder + "/cut.hex", ":020000040000FA\n"));
        QVERIFY(app.label("newGameProblem").contains(".hex"));
        app.clickAndChoose("startFile", folder + "/index.html");
        app.click("makeGame");
        PATIENTLY_VERIFY(!app.playfield()->frame().isBlank());
        QCOMPARE(games(app).first().name, "Maze");
        QCOMPARE(games(app).first().board, "canvas");
        app.click("showFiles");
        QCOMPARE(app.find<QListWidget>("fileList")->item(0)->text(), "wall.svg");

        // Another picture of that name replaces it only on a yes.
        const FileHashes before = games(app).first().files;
        const QString other = writeBytes(app.folder.filePath("other/wall.svg"),
                                         readBytes(folder + "/wall.svg") + ' ');
        app.clickAndChoose("addFile", other);
        QCOMPARE(games(app).first().files, before);
        app.click("confirmErase");
        QVERIFY(games(app).first().files != before);

        const auto saveAs = [&](const QString &path) {
            QTimer::singleShot(0, &app.window, [path] {
                auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
                dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
                dialog->accept();
            });
            app.find("codePanel")->findChild<QAction *>("save")->trigger();
        };
        saveAs(folder + "/again.html");
        QVERIFY(app.label("problem").contains("another “wall.svg”")
                && !QFile::exists(folder + "/again.html"));
        QVERIFY(QDir(folder).mkdir("own"));
        saveAs(folder + "/own/again.html");
        QCOMPARE(readBytes(folder + "/own/wall.svg"), readBytes(other));
    }

    void aFileBringsWhatItsOwnBoardNeeds_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("part");
        QTest::newRow("game.ino") << "#include \"own.h\"\nvoid setup() {}\nvoid loop() {}"
                                  << "own.h";
        QTest::newRow("game.js") << "require('./own.js');\nprocess.stdout.write('a');"
                                 << "own.js";
    }
    void aFileBringsWhatItsOwnBoardNeeds()
    {
        QFETCH(QString, source);
        QFETCH(QString, part);
        WindowDriver app;
        writeBytes(app.folder.filePath("Game/" + part),
                   part.endsWith(".h") ? "int fromPart;" : "global.fromPart = 1;");
        app.click("myGames");
        app.click("newGame");
        app.clickAndChoose(
            "startFile",
            writeBytes(app.folder.filePath("Game/") + QTest::currentDataTag(), source.toUtf8()));
        app.click("makeGame");
        QVERIFY(app.editor()->toPlainText().contains("fromPart"));
    }

    void aNameIsTypedIntoAPageAndAFaultIsSeenOnTheWholeScreen()
    {
        WindowDriver app;
        app.click("myGames");
        make(app, "browser", {});
        app.editor()->replaceCode(
            "<input id='who'><script>who.focus();\n"
            "who.onkeyup = event => { if (event.key === 'Escape') throw new Error(who.value); };\n"
            "console.log('ready');</script>");
        app.click("restart");
        PATIENTLY_VERIFY(!app.playfield()->frame().drawing.isEmpty());
        app.click("fillScreen");
        QTest::keyClick(app.playfield(), 'A', Qt::ShiftModifier);
        QTest::keyClicks(app.playfield(), "b-1x");
        QTest::keyClick(app.playfield(), Qt::Key_Backspace);
        app.click("leaveFullScreen");
        QTest::keyClick(app.playfield(), Qt::Key_Escape);
        PATIENTLY_VERIFY(app.label("problem").contains("Ab-1"));
        QVERIFY(!app.label("problem").contains("Ab-1x"));
        app.click("fillScreen");
        QVERIFY(app.label("status").contains("Ab-1"));
    }

    void everythingFitsInEachLanguage()
    {
        const TestClass room;
        WindowDriver app;
        app.window.resize(1024, 700);
        sitDown(app, room);
        for (const char *board : {"microbit", "canvas"}) {
            make(app, board, QString(OwnGame::longestName, 'W'));
            app.click("showIdeas");
            for (const char *language : {"nb", "pl", "sv", "de", "lv", "en"}) {
                setLanguage(language);
                QTRY_COMPARE(app.layoutFaults().join(", "), "");
                QCOMPARE(app.window.width(), 1024);
            }
            app.click("idea-walls");
            QVERIFY(app.find<CodeEditor>("exampleEditor")->code().contains("isWall"));
            app.find("example")->close();
            toGallery(app);
            QTRY_COMPARE(app.layoutFaults().join(", "), "");
        }
    }

    void handedInIsSaidOnlyWhenTheTeacherHasIt()
    {
        const TestClass room;
        WindowDriver app;
        PupilLink &link = app.window.link();
        TeacherDesk desk(room.folder.path(), "teacher");
        sitDown(app, room);
        make(app, "microbit", "Dot");
        QTest::keyClicks(app.editor(), "led.plot(4, 0)");
        const auto seen = [&] { return desk.overview().seats.value(1).activity; };
        QVERIFY(eventually([&] { return seen().program == "led.plot(4, 0)"; }, link, desk));
        QCOMPARE(seen().gameName, "Dot");

        const auto *button = app.find<QPushButton>("handIn");
        QVERIFY(removeLink(room.root.filePath("drive")));
        app.click("handIn");
        QVERIFY(eventually([&] { return link.isOutOfReach(); }, link));
        QCOMPARE(button->text(), "On its way…");
        QVERIFY(QFile::exists(room.mount("drive")));
        QVERIFY(eventually([&] { return button->text() == "Handed in"; }, link));
        QTest::keyClicks(app.editor(), " // later");
        QCOMPARE(button->text(), "Hand in again");

        WindowDriver teacher;
        teacher.settings.setClasses({{room.folder.path(), "7B"}});
        teacher.click("teacher");
        teacher.click("tab-assess");
        QTRY_COMPARE(teacher.find<QPushButton>("openHandedIn")->text(), "Games handed in: 1");
        teacher.click("openHandedIn");
        QCOMPARE(teacher.label("notHandedIn"), "Nothing handed in from: Anna, Cleo");
        QTRY_VERIFY(teacher.editor());
        QCOMPARE(teacher.editor()->code(), "led.plot(4, 0)");
        QTRY_VERIFY(teacher.find("runGame")->isEnabled());
        QVERIFY(teacher.playfield()->frame().isBlank());
        teacher.click("runGame");
        PATIENTLY_VERIFY(teacher.screen().startsWith("....#"));
    }

    void aScreenCanBeTakenAwayUnderItsFileDialog()
    {
        WindowDriver app;
        const auto leaveWhileOpening = [&](const QString &course) {
            const QPointer<QWidget> left = app.find("codePanel");
            QTimer::singleShot(0, &app.window, [&] {
                QVERIFY(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()));
                app.window.openLesson(course);
            });
            left->findChild<QAction *>("open")->trigger();
            QTRY_VERIFY(!left && app.find("codePanel"));
            QCOMPARE(app.window.store().work().course, course);
        };
        app.click("myGames");
        make(app, "canvas", {});
        leaveWhileOpening("terminal");
        leaveWhileOpening("browser");
    }
};

REGISTER_TEST(MyGamesTest)
#include "mygamestest.moc"
