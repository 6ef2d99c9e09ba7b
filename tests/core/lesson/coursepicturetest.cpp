#include "coursepicture.h"
#include "support.h"

#include <QBuffer>

using namespace support;

class CoursePictureTest : public QObject
{
    Q_OBJECT

    static QByteArray svg(const QByteArray &content)
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
               "viewBox='0 0 8 8'><rect id='r' width='8' height='8' fill='red'/>"
               + content + "</svg>";
    }

    static QByteArray pixels(const char *format, QSize size = {8, 8})
    {
        QImage image(size, QImage::Format_Mono);
        image.setColorTable({qRgb(255, 0, 0), qRgb(0, 0, 0)});
        image.fill(0);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

private slots:
    void drawsOrRefuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *name, const QByteArray &bytes, const char *refusal) {
            QTest::newRow(name) << bytes << QString(refusal);
        };
        row("svg", svg("<use xlink:href='#r' fill='url(#g)'/>"), "");
        row("svg with a doctype", "<!DOCTYPE svg>" + svg(""), "");
        row("png", pixels("png"), "");
        row("jpeg", pixels("jpeg"), "");
        row("image", svg("<image xlink:href='../secret.png'/>"), "other files");
        row("image named like an id", svg("<image xlink:href='#secret.png'/>"), "other files");
        row("use of a file", svg("<use href='other.svg#a'/>"), "other files");
        row("paint from the web", svg("<g fill='url( http://example.invalid/a)'/>"), "other files");
        row("import", svg("<style>@import 'a.css';</style>"), "other files");
        row("style sheet", "<?xml-stylesheet type='text/css' href='a.css'?>" + svg(""),
            "other files");
        row("entities", "<!DOCTYPE svg [<!ENTITY a 'aaaa'>]>" + svg("&a;"), "other files");
        row("use of itself", svg("<g id='g'><use href='#g'/></g>"), "too large");
        row("many uses",
            svg("<g id='g'>" + QByteArray("<rect/>").repeated(1000) + "</g>"
                + QByteArray("<use href='#g'/>").repeated(1000)),
            "too large");
        row("deep", svg(QByteArray("<g>").repeated(5000) + QByteArray("</g>").repeated(5000)),
            "too large");
        row("many pixels", pixels("png", {5000, 5000}), "too large");
        row("packed texts", pixels("png") + QByteArray("zTXt").repeated(100), "too large");
        row("many bytes", pixels("png") + QByteArray(5'000'000, 'x'), "too large");
        row("gzip", "\x1f\x8b\x08" + svg(""), "is not an SVG");
        row("empty", "", "is not an SVG");
    }
    void drawsOrRefuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, refusal);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("picture"), bytes);
        const auto picture = CoursePicture::read(folder.path(), "picture");
        QCOMPARE(bool(picture), refusal.isEmpty());
        if (picture)
            QVERIFY(picture->image({20, 40}).pixelColor(19, 19).red() > 240);
        else
            QVERIFY2(picture.error().message.contains(refusal),
                     qPrintable(picture.error().message));
    }

    void staysInItsFolder()
    {
        const QTemporaryDir root;
        const QString secret = writeBytes(root.filePath("secret.png"), pixels("png"));
        const QString folder = root.filePath("stage");
        writeBytes(folder + "/own.png", pixels("png"));
        QVERIFY(QFile::link(secret, folder + "/link.png"));
        QVERIFY(QFile::link(root.path(), folder + "/up"));
        QVERIFY(CoursePicture::read(folder, "own.png"));
        for (const QString &name :
             QStringList{"../secret.png", "..\\secret.png", secret, "file://" + secret, "link.png",
                         "up/secret.png", "qrc:/pictures/app.svg", ":/pictures/app.svg",
                         "https://example.invalid/a.png"})
            QVERIFY2(!CoursePicture::read(folder, name), qPrintable(name));
    }
};

REGISTER_TEST(CoursePictureTest)
#include "coursepicturetest.moc"
