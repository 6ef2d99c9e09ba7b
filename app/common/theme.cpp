#include "common/theme.h"

#include "common/desktop.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QStyleFactory>
#include <QWidget>

#include <array>

namespace snake::theme {
namespace {

/// One of the theme's colours, with its value in each look.
struct Swatch
{
    const char *name;
    QColor *colour;
    /// In the order of `Look::Colours`.
    std::array<QRgb, 3> values;
};

const std::array<Swatch, 18> swatches{{
    {"ink", &ink, {0x1e2433, 0xe8ecf4, 0xffffff}},
    {"muted", &muted, {0x566270, 0xb0bac9, 0xffffff}},
    {"heading", &heading, {0x114531, 0xa5e98f, 0xffff66}},
    {"link", &link, {0x1e4fbc, 0x9cc4ff, 0x6ee7ff}},
    {"paper", &paper, {0xffffff, 0x242b38, 0x000000}},
    {"desk", &desk, {0xe6f0e9, 0x161b24, 0x1c1c1c}},
    {"line", &line, {0xc9d9ce, 0x566278, 0xffffff}},
    {"edge", &edge, {0xffffff, 0x242b38, 0xffffff}},
    {"mint", &mint, {0xe4f6e6, 0x1f3d2e, 0x002a10}},
    {"cream", &cream, {0xfff6d9, 0x3d3620, 0x2b2400}},
    {"sky", &sky, {0xe6eeff, 0x203254, 0x001d45}},
    {"rose", &rose, {0xffe8e6, 0x4a2229, 0x380008}},
    {"forest", &forest, {0x114531, 0x0c2d21, 0x000000}},
    {"green", &green, {0x16834a, 0x5fd38d, 0x7dff9e}},
    {"blue", &blue, {0x2563eb, 0x7fb2ff, 0x6ee7ff}},
    {"red", &red, {0xb4232c, 0xffb0b0, 0xffb8b8}},
    {"editor", &code::background, {0x1e2433, 0x12161f, 0x000000}},
    {"faint", &code::faint, {0x939fb5, 0x939fb5, 0xd6dce8}},
}};

Look &currentLook()
{
    static Look look;
    return look;
}

bool take(const Look &look)
{
    currentLook() = look;
    for (const Swatch &swatch : swatches)
        *swatch.colour = QColor(swatch.values[size_t(look.colours)]);
    return true;
}

/// Commands that paint without a window need the colours too.
const bool coloursAreSet = take({});

QFont fontOf(const QStringList &families)
{
    QFont font(families);
    // As Debian does by itself. Full hinting, which Windows would get, widens words.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

void restyle()
{
    QPalette palette(paper, desk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, ink);
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, desk);
    palette.setColor(QPalette::Highlight, blue);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::PlaceholderText, muted);
    QApplication::setPalette(palette);

    QFile file(":/common/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const Swatch &swatch : swatches)
        sheet.replace('@' + QString(swatch.name), swatch.colour->name());
    const QList<QPair<QString, QColor>> fixed{
        {"white", white}, {"night", night}, {"lime", lime}, {"sun", sun}, {"code", code::text}};
    for (const auto &[name, colour] : fixed)
        sheet.replace('@' + name, colour.name());
    qApp->setStyleSheet(sheet);
}

} // namespace

void apply(const Look &look)
{
    const bool isFirst = qApp->styleSheet().isEmpty();
    const Look before = currentLook();
    if (!isFirst && look == before)
        return;
    take(look);
    if (isFirst) {
        desktop::addOwnFonts();
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        QApplication::setWindowIcon(QIcon(":/pictures/app.svg"));
        QApplication::setDesktopFileName("org.snake_school.SnakeSchool");
    }
    if (isFirst || look.colours != before.colours)
        restyle();
    // Last, since a new style brings back the system's own fonts for menus and lists.
    if (isFirst) {
        QFont font = fontOf({"Lato"});
        font.setStyleHint(QFont::SansSerif);
        font.setPixelSize(15);
        QApplication::setFont(font);
    }
    static const int usualFlashTime = QApplication::cursorFlashTime();
    QApplication::setCursorFlashTime(look.calm ? 0 : usualFlashTime);

    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget> &widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        QEvent event(lookChange);
        if (widget)
            QCoreApplication::sendEvent(widget, &event);
    }
}

const Look &look()
{
    return currentLook();
}

PlainLook::PlainLook() : m_chosen(currentLook())
{
    take({});
}

PlainLook::~PlainLook()
{
    take(m_chosen);
}

QFont headingFont(int pixels)
{
    QFont font = fontOf({"Quicksand", "Lato"});
    font.setBold(true);
    font.setPixelSize(pixels);
    return font;
}

QFont codeFont(int pixels)
{
    // No font with ligatures: a pupil must see `==` and `>=` as the signs to type.
    QFont font = fontOf({"DejaVu Sans Mono"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixels);
    return font;
}

QFont readingFont(int pixels)
{
    const bool easy = look().easyReading;
    QFont font = fontOf(easy ? QStringList{"OpenDyslexic", "DejaVu Sans"} : QStringList{"Lato"});
    font.setStyleHint(QFont::SansSerif);
    // That font is drawn much larger than its size says.
    font.setPixelSize(easy ? pixels - 2 : pixels);
    font.setWordSpacing(easy ? 1 : 0);
    return font;
}

} // namespace snake::theme
