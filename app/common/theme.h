#pragma once

#include "common/look.h"

#include <QColor>
#include <QEvent>
#include <QFont>
#include <QIcon>

// The colours and fonts of everything but the drawn devices. theme.qss names the colours as `@ink`.

namespace snake::theme {

// These follow the look. `paper` is also the text on `green`, `blue` and `red`.
inline QColor ink, muted, heading, link;
inline QColor paper, desk, line, edge, mint, cream, sky, rose;
inline QColor forest, green, blue, red;

// These never change. `white` goes on `forest` and on code, and `night` on `sun` and `lime`.
constexpr QColor white{0xff, 0xff, 0xff};
constexpr QColor night{0x1e, 0x24, 0x33};
constexpr QColor lime{0x8b, 0xe0, 0x6b};
constexpr QColor sun{0xff, 0xd1, 0x4a};

namespace code {
inline QColor background, faint;
constexpr QColor text{0xe8, 0xec, 0xf4};
constexpr QColor keyword{0xff, 0x9e, 0xd2};
constexpr QColor call{0x8a, 0xcd, 0xff};
constexpr QColor number{0xff, 0xd1, 0x73};
constexpr QColor quoted{0xb5, 0xec, 0x8f};
constexpr QColor added{0x1c, 0x47, 0x39};
constexpr QColor removed{0x4a, 0x27, 0x33};
constexpr QColor doubt{0x6b, 0x54, 0x10};
constexpr QColor wrong{0xb4, 0x23, 0x2c};
constexpr QColor running{0x2c, 0x4a, 0x9a};
constexpr QColor fault{0xff, 0x9c, 0x9c};
} // namespace code

/// Every widget gets this when the look has changed.
constexpr auto lookChange = QEvent::Type(QEvent::User + 1);

/// Sets the application's style, palette, font and icon.
void apply(const Look &look = {});
[[nodiscard]] const Look &look();

/// While one lives, colours and fonts are those of the usual look: for what goes on paper.
class PlainLook
{
public:
    PlainLook();
    ~PlainLook();
    Q_DISABLE_COPY_MOVE(PlainLook)

private:
    Look m_chosen;
};

[[nodiscard]] QFont headingFont(int pixels);
[[nodiscard]] QFont codeFont(int pixels);
/// For sentences; it follows `easyReading`.
[[nodiscard]] QFont readingFont(int pixels);

/// A line drawing from app/pictures in one colour. With none it follows the look, and suits a
/// plain button, checked or not.
[[nodiscard]] QIcon icon(const QString &name, const QColor &colour = {});

} // namespace snake::theme
