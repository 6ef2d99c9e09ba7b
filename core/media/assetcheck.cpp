#include "assetcheck.h"

#include "picturefile.h"
#include "soundfile.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace snake {
namespace {

constexpr qsizetype longestAssetName = 150;

/// Translates why a file is refused.
struct AssetCheck
{
    Q_DECLARE_TR_FUNCTIONS(AssetCheck)
};

qint64 pixelsOf(const QByteArray &bytes)
{
    const QSize size = pictureSize(bytes);
    return size.isEmpty() ? 0 : qint64(size.width()) * size.height();
}

Error tooManyPixels(const QString &name)
{
    return {AssetCheck::tr("The picture “%1” is too large. Make it smaller in a drawing program.")
                .arg(name)};
}

Error whyUnreadable(const QString &name, const QByteArray &bytes)
{
    if (isTooLargeAPicture(bytes))
        return tooManyPixels(name);
    if (inspectPicture(bytes) == PictureFault::Refers) {
        return {QCoreApplication::translate(
                    "CoursePictures", "The picture “%1” holds or points to other files. Save it "
                                      "as a PNG file.")
                    .arg(name)};
    }
    //: %2 and %3 are lists of kinds of file.
    return {AssetCheck::tr("“%1” cannot be read as a picture (%2) or as a sound (%3).")
                .arg(name, "PNG, JPEG, GIF, SVG", "WAV, MP3, Ogg, FLAC")};
}

} // namespace

std::optional<AssetKind> kindOf(const QByteArray &bytes)
{
    if (SoundFile(bytes).isValid())
        return AssetKind::Sound;
    return pixelsOf(bytes) > 0 ? std::optional(AssetKind::Picture) : std::nullopt;
}

bool isTooLargeAPicture(const QByteArray &bytes)
{
    return inspectPicture(bytes) == PictureFault::TooLarge
           && (pictureFormat(bytes) != "svg" || bytes.contains("<svg"));
}

QByteArray mediaTypeOf(const QByteArray &bytes)
{
    if (!SoundFile(bytes).isValid())
        return "image/" + pictureFormat(bytes).replace("svg", "svg+xml");
    return bytes.startsWith("RIFF")   ? "audio/wav"
           : bytes.startsWith("OggS") ? "audio/ogg"
           : bytes.startsWith("fLaC") ? "audio/flac"
                                      : "audio/mpeg";
}

QStringList assetEndings()
{
    return {"png", "jpg", "jpeg", "gif", "svg", "wav", "mp3", "ogg", "oga", "opus", "flac"};
}

bool isAssetName(const QString &name)
{
    // What Windows refuses, and the parts `.` and `..`.
    static const QRegularExpression refused(
        R"([\x00-\x1f<>:"\\|?*]|(^|[. /])/|(^|/)(con|prn|aux|nul|com\d|lpt\d)[./])",
        QRegularExpression::CaseInsensitiveOption);
    return name.size() <= longestAssetName && name.contains('.') && !name.contains(refused)
           && assetEndings().contains(name.section('.', -1).toLower());
}

std::optional<Error> whyNotAdded(const Assets &to, const QString &name, const QByteArray &bytes)
{
    Assets others = to;
    others.remove(name);
    if (others.size() >= mostAssets) {
        return Error{
            AssetCheck::tr("There is no room for “%1”. A game can have %2 pictures and sounds.")
                .arg(name, QString::number(mostAssets))};
    }
    qsizetype allBytes = bytes.size();
    for (const QByteArray &other : std::as_const(others))
        allBytes += other.size();
    if (allBytes > mostAssetBytes) {
        return Error{
            AssetCheck::tr(
                "There is no room for “%1”. A game's pictures and sounds can take %2 MB together.")
                .arg(name, QString::number(mostAssetBytes / 1024 / 1024))};
    }
    const std::optional<AssetKind> kind = kindOf(bytes);
    if (!kind)
        return whyUnreadable(name, bytes);
    if (!isAssetName(name)) {
        //: %2 is an example of a file name.
        return Error{
            AssetCheck::tr(
                "A game cannot use the name “%1”. Give the file a simple name, such as %2.")
                .arg(name, kind == AssetKind::Sound ? "eat.mp3" : "apple.png")};
    }
    qint64 allPixels = pixelsOf(bytes);
    if (allPixels == 0)
        return std::nullopt;
    for (const QByteArray &other : std::as_const(others))
        allPixels += pixelsOf(other);
    return allPixels > mostAssetPixels ? std::optional(tooManyPixels(name)) : std::nullopt;
}

} // namespace snake
