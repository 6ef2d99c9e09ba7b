#pragma once

#include "assets.h"
#include "result.h"

#include <QStringList>

#include <optional>

namespace snake {

enum class AssetKind { Picture, Sound };

/// Of all a program's pictures together.
constexpr qint64 mostAssetPixels = 32'000'000;

/// By the content. Nothing for a file that cannot be shown or played.
[[nodiscard]] std::optional<AssetKind> kindOf(const QByteArray &bytes);
/// It is a picture, though `kindOf` does not take it.
[[nodiscard]] bool isTooLargeAPicture(const QByteArray &bytes);
/// Such as `image/png`, for a file that has a kind.
[[nodiscard]] QByteArray mediaTypeOf(const QByteArray &bytes);
/// The usual endings of such files, without the dot.
[[nodiscard]] QStringList assetEndings();
/// Whether it is a path within a folder, which every system can make, with one of those endings.
[[nodiscard]] bool isAssetName(const QString &name);

/// Nothing if the file may be added, in place of any of that name.
[[nodiscard]] std::optional<Error> whyNotAdded(const Assets &to, const QString &name,
                                               const QByteArray &bytes);

} // namespace snake
