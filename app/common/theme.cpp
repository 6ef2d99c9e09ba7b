#include "common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyleFactory>

namespace snake::theme {

void apply()
{
    QApplication::setStyle(QStyleFactory::create("Fusion"));

    QPalette palette(paper, desk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, ink);
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::Highlight, blue);
    palette.setColor(QPalette::HighlightedText, paper);
    palette.setColor(QPalette::PlaceholderText, muted);
    QApplication::setPalette(palette);

    QFont font("Lato");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(15);
    QApplication::setFont(font);

    QFile file(":/common/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QList<QPair<QString, QColor>> colours{
        {"ink", ink},   {"muted", muted},   {"paper", paper}, {"desk", desk},
        {"line", line}, {"forest", forest}, {"green", green}, {"lime", lime},
        {"mint", mint}, {"sun", sun},       {"cream", cream}, {"blue", blue},
        {"sky", sky},   {"red", red},       {"rose", rose},   {"code", code::text}};
    for (const auto &[name, colour] : colours)
        sheet.replace('@' + name, colour.name());
    qApp->setStyleSheet(sheet);
    QApplication::setWindowIcon(QIcon(":/pictures/app.svg"));
}

QFont headingFont(int pixels)
{
    QFont font(QStringList{"Quicksand", "Lato"});
    font.setBold(true);
    font.setPixelSize(pixels);
    return font;
}

QFont codeFont(int pixels)
{
    // No font with ligatures: a pupil must see `==` and `>=` as the signs to type.
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixels);
    return font;
}

QIcon icon(const QString &name, const QColor &colour)
{
    const QString key = "icon " + name + colour.name();
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QIcon(":/pictures/" + name + ".svg").pixmap(96, 96);
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace snake::theme
