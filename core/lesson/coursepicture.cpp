#include "coursepicture.h"

#include "courseloader.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace snake {
namespace {

constexpr qint64 mostPicturePixels = 4096LL * 4096;
constexpr int longestPictureSide = 8192;
constexpr qint64 mostSvgCharacters = 1024LL * 1024;
constexpr qsizetype deepestSvg = 64;

enum class PictureFault { None, Unreadable, TooLarge, Refers };

/// Translates why a picture is refused.
struct CoursePictures
{
    Q_DECLARE_TR_FUNCTIONS(CoursePictures)
};

/// QtSvg opens the files that `<image>` and style sheets name, and draws each `<use>` afresh.
class SvgInspector
{
public:
    explicit SvgInspector(const QByteArray &bytes) : m_xml(bytes), m_characters(bytes.size()) {}

    PictureFault inspect()
    {
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_characters > mostSvgCharacters || m_open.size() > deepestSvg)
                return PictureFault::TooLarge;
            if (refers())
                return PictureFault::Refers;
            if (m_xml.isStartElement())
                enter();
            else if (m_xml.isEndElement())
                leave();
        }
        if (m_xml.hasError())
            return PictureFault::Unreadable;
        for (const QString &id : m_used)
            m_characters += m_usingIds.contains(id) ? mostSvgCharacters : m_sizes.value(id);
        return m_characters > mostSvgCharacters ? PictureFault::TooLarge : PictureFault::None;
    }

private:
    /// An SVG element whose end tag has not come yet.
    struct Element
    {
        QStringList ids;
        qint64 start = 0;
        qsizetype usesBefore = 0;
    };

    [[nodiscard]] bool refers() const
    {
        static const QRegularExpression outward(R"(@import|url\(\s*+["']?+\s*+[^#])",
                                                QRegularExpression::CaseInsensitiveOption);
        if (m_xml.isDTD())
            return m_xml.text().contains('[');
        if (m_xml.isProcessingInstruction())
            return m_xml.processingInstructionTarget() == u"xml-stylesheet";
        if (!m_xml.isStartElement())
            return m_xml.isCharacters() && m_xml.text().toString().contains(outward);
        return m_xml.name() == u"image" || m_xml.name() == u"feImage"
               || std::ranges::any_of(m_xml.attributes(), [](const QXmlStreamAttribute &field) {
                      return field.name() == u"href" ? !field.value().startsWith('#')
                                                     : field.value().toString().contains(outward);
                  });
    }

    void enter()
    {
        m_open << Element{.start = m_tagEnd, .usesBefore = m_used.size()};
        m_tagEnd = m_xml.characterOffset();
        for (const QXmlStreamAttribute &field : m_xml.attributes()) {
            if (field.name() == u"id")
                m_open.last().ids << field.value().toString();
            else if (field.name() == u"href" && m_xml.name() == u"use")
                m_used << field.value().sliced(1).toString();
        }
    }

    void leave()
    {
        const Element element = m_open.takeLast();
        m_tagEnd = m_xml.characterOffset();
        for (const QString &id : element.ids) {
            m_sizes[id] += m_tagEnd - element.start;
            if (m_used.size() > element.usesBefore)
                m_usingIds << id;
        }
    }

    QXmlStreamReader m_xml;
    /// With each `<use>` written out.
    qint64 m_characters;
    qint64 m_tagEnd = 0;
    QList<Element> m_open;
    QStringList m_used;
    QHash<QString, qint64> m_sizes;
    /// Copies of copies multiply, so they are not allowed.
    QSet<QString> m_usingIds;
};

PictureFault inspectPixels(QByteArray bytes, const QByteArray &format)
{
    // Packed texts in a PNG, and the passes of a JPEG, each cost much for a few bytes.
    const qsizetype costly = format == "png"
                                 ? bytes.count("zTXt") + bytes.count("iTXt") + bytes.count("iCCP")
                                 : bytes.count("\xff\xda");
    if (costly > 24)
        return PictureFault::TooLarge;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty())
        return PictureFault::Unreadable;
    const bool fits = std::max(size.width(), size.height()) <= longestPictureSide
                      && qint64(size.width()) * size.height() <= mostPicturePixels;
    return fits ? PictureFault::None : PictureFault::TooLarge;
}

} // namespace

Result<CoursePicture> CoursePicture::read(const QString &folder, const QString &name)
{
    const QString path = pathInside(folder, name);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Error{
            CoursePictures::tr("The picture “%1” is not in the stage's folder.").arg(name)};
    CoursePicture picture;
    picture.m_bytes = file.read(largestFile + 1);
    picture.m_format = picture.m_bytes.startsWith("\x89PNG")    ? "png"
                       : picture.m_bytes.startsWith("\xff\xd8") ? "jpeg"
                                                                : "svg";
    PictureFault fault = PictureFault::TooLarge;
    if (picture.m_bytes.size() <= largestFile)
        fault = picture.m_format == "svg" ? SvgInspector(picture.m_bytes).inspect()
                                          : inspectPixels(picture.m_bytes, picture.m_format);
    switch (fault) {
    case PictureFault::Unreadable:
        return Error{CoursePictures::tr("“%1” is not an SVG, PNG or JPEG picture.").arg(name)};
    case PictureFault::TooLarge:
        return Error{CoursePictures::tr("The picture “%1” is too large or too intricate. Save it "
                                        "as a smaller PNG file.")
                         .arg(name)};
    case PictureFault::Refers:
        return Error{CoursePictures::tr("The picture “%1” holds or points to other files. Save it "
                                        "as a PNG file.")
                         .arg(name)};
    case PictureFault::None:
        break;
    }
    return picture;
}

QImage CoursePicture::image(QSize size) const
{
    QBuffer buffer;
    buffer.setData(m_bytes);
    QImageReader reader(&buffer, m_format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (reader.size().isEmpty())
        return {};
    reader.setScaledSize(reader.size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

} // namespace snake
