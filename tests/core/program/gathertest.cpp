#include "gather.h"
#include "assetcheck.h"
#include "samplemedia.h"

using namespace support;

/// Reading a program with the files beside it, and the commands that do so.
class GatherTest : public QObject
{
    Q_OBJECT

    QString save(const QString &name, const QByteArray &bytes)
    {
        const QString path = m_folder->filePath("game/" + name);
        QDir().mkpath(QFileInfo(path).path());
        return writeBytes(path, bytes);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void takesOnlyWhatThePageNames()
    {
        for (const char *name :
             {"img/apple.png", "img/ground.png", "fruit/1.png", "holiday.png", "../out.png"})
            save(name, sampleFile("red-blue.png"));
        save("eat.mp3", sampleFile("beep.mp3"));
        save("damaged.png", "not a picture");
        save("../out.js", "let secret");
        save("css/look.css", "body { background: url(../img/ground.png) }");
        save("js/game.js",
             "use('img/apple.png', 'eat.mp3', 'damaged.png', '../out.png', 'fruit/' + n + '.png')");
        const auto files = gatherProgram(
            checkedBoard("canvas"),
            save("index.html",
                 "<link rel=stylesheet href=css/look.css><script src=js/game.js></script>"
                 "<script src=../out.js></script>"));
        QVERIFY(files);
        QCOMPARE(files->assets.keys().join(' '),
                 "eat.mp3 fruit/1.png img/apple.png img/ground.png");
        QVERIFY(files->source.contains("url(img/ground.png)") && files->source.contains("use("));
        QVERIFY(!files->source.contains("secret"));
    }

    void refusesAFilePastALimit()
    {
        const QByteArray picture = sampleFile("red-blue.png");
        const auto why = [](const Assets &to, const QString &name, const QByteArray &bytes) {
            return whyNotAdded(to, name, bytes).value_or(Error{}).message;
        };
        Assets full;
        for (int i = 0; i < mostAssets; ++i)
            full[QString("%1.png").arg(i)] = picture;
        QCOMPARE(why(full, "0.png", picture), "");
        QVERIFY(why(full, "more.png", picture).contains("60 pictures and sounds"));
        QVERIFY(why({}, "long.wav", QByteArray(mostAssetBytes + 1, ' ')).contains("8 MB"));
        QVERIFY(why({}, "a.png", "text").contains("“a.png” cannot be read"));
        QVERIFY(why({}, "../a.png", picture).contains("simple name"));
    }

    void aPictureThatIsTooWideIsNamed()
    {
        const QTemporaryDir folder;
        QVERIFY(QImage(8200, 2, QImage::Format_Mono).save(folder.filePath("a.png")));
        const auto files =
            gatherProgram(checkedBoard("canvas"),
                          writeBytes(folder.filePath("g.js"), "new Image().src = 'a.png'"));
        QVERIFY(!files && files.error().message.contains("“a.png” is too large"));
    }

    void runNamesTheLinkedFileAndTakesAnswers()
    {
        save("eat.ogg", sampleFile("beep.ogg"));
        save("js/game.js",
             "console.log(prompt('Name?'));\nnew Audio('eat.ogg').play();\nnothing();");
        const CommandOutput output = runSnakeSchool(
            {"run", save("index.html", "<p>a</p>\n\n<script src=js/game.js></script>"), "--board",
             "canvas", "--press", "500:answer=Ada L"});
        for (const char *part :
             {"\"prompt\":\"Name?\"", "{\"t\":500,\"text\":\"Ada L\"}", "\"sound\":\"eat.ogg\""})
            QVERIFY2(output.out.contains(part), qPrintable(output.out));
        QVERIFY2(output.out.contains("\"file\":\"js/game.js\",\"line\":3,")
                     || output.errors.contains("js/game.js: Line 3"),
                 qPrintable(output.out + output.errors));
    }

    void checkAndExportNameTheLinkedFile()
    {
        save("game.js", "\nf(1");
        const QString page = save("index.html", "<p>a</p>\n\n\n<script src=game.js></script>");
        const QString judged =
            runSnakeSchool({"check", page, "--course", "canvas", "--stage", "draw"}).out;
        QVERIFY2(judged.contains("game.js: Line 2:"), qPrintable(judged));
        const QString refused = runSnakeSchool({"export", page, "--board", "canvas", "--out",
                                                m_folder->filePath("out")})
                                    .errors;
        QVERIFY2(refused.contains("game.js: Line 2:"), qPrintable(refused));
    }

    void joinsATerminalGamesFiles()
    {
        save("parts/size.js", "module.exports = { width: 7 }");
        save("parts/snake.mjs", "import size from './size.js'; export const length = size.width;");
        const QString path =
            save("main.js", "import { createInterface } from 'readline';\n"
                            "import { length } from './parts/snake.mjs';\n"
                            "const lines = createInterface(process.stdin, process.stdout);\n"
                            "lines.question('Name? ', name => console.log(name + length));");
        const CommandOutput output = runSnakeSchool(
            {"run", path, "--board", "terminal", "--press", "100:a", "--press", "300:enter"});
        QVERIFY2(output.out.contains("a7"), qPrintable(output.out + output.errors));
        QVERIFY(!gatherProgram(checkedBoard("terminal"), path)->source.contains(m_folder->path()));

        save("parts/size.js", "\nlet = = 1");
        QVERIFY(gatherProgram(checkedBoard("terminal"), path)
                    .error()
                    .message.contains("parts/size.js, which has a mistake in line 2"));
        save("../out.js", "module.exports = 1");
        save("parts/size.js", "module.exports = require('../../out.js')");
        QVERIFY(gatherProgram(checkedBoard("terminal"), path)
                    .error()
                    .message.contains("outside its folder"));
    }
};

REGISTER_TEST(GatherTest)
#include "gathertest.moc"
