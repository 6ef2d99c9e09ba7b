#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

// The colours and fonts of everything but the drawn devices. theme.qss names the colours as `@ink`.

namespace snake::theme {

constexpr QColor ink{0x1e, 0x24, 0x33};
constexpr QColor muted{0x56, 0x62, 0x70};
constexpr QColor paper{0xff, 0xff, 0xff};
constexpr QColor desk{0xe6, 0xf0, 0xe9};
constexpr QColor line{0xc9, 0xd9, 0xce};
constexpr QColor forest{0x11, 0x45, 0x31};
constexpr QColor green{0x16, 0x83, 0x4a};
constexpr QColor lime{0x8b, 0xe0, 0x6b};
constexpr QColor mint{0xe4, 0xf6, 0xe6};
constexpr QColor sun{0xff, 0xd1, 0x4a};
constexpr QColor cream{0xff, 0xf6, 0xd9};
constexpr QColor blue{0x25, 0x63, 0xeb};
constexpr QColor sky{0xe6, 0xee, 0xff};
constexpr QColor red{0xb4, 0x23, 0x2c};
constexpr QColor rose{0xff, 0xe8, 0xe6};

namespace code {
constexpr QColor background = ink;
constexpr QColor text{0xe8, 0xec, 0xf4};
constexpr QColor faint{0x93, 0x9f, 0xb5};
constexpr QColor keyword{0xff, 0x9e, 0xd2};
constexpr QColor call{0x8a, 0xcd, 0xff};
constexpr QColor number{0xff, 0xd1, 0x73};
constexpr QColor quoted{0xb5, 0xec, 0x8f};
constexpr QColor added{0x1c, 0x47, 0x39};
constexpr QColor removed{0x4a, 0x27, 0x33};
constexpr QColor doubt{0x6b, 0x54, 0x10};
constexpr QColor running{0x2c, 0x4a, 0x9a};
constexpr QColor fault{0xff, 0x9c, 0x9c};
} // namespace code

/// Sets the application's style, palette, font and icon.
void apply();

[[nodiscard]] QFont headingFont(int pixels);
[[nodiscard]] QFont codeFont(int pixels);

/// A line drawing from app/pictures in one colour.
[[nodiscard]] QIcon icon(const QString &name, const QColor &colour = ink);

} // namespace snake::theme
