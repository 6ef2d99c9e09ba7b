#include "common/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace snake::theme {
namespace {

/// Picks its colour when it is painted, so that icons follow a change of look.
class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, const QColor &colour) : m_name(std::move(name)), m_colour(colour) {}

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QColor colour = m_colour.isValid() ? m_colour : state == QIcon::On ? night : ink;
        colour.setAlpha(mode == QIcon::Disabled ? 90 : 255);
        const int side = std::min(size.width(), size.height());
        const QString key =
            QString("icon %1 %2 %3").arg(m_name, colour.name(QColor::HexArgb)).arg(side);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QIcon(":/pictures/" + m_name + ".svg").pixmap(QSize(side, side), 1);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

    QSize actualSize(const QSize &size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString &name, const QColor &colour)
{
    return QIcon(new TintedIcon(name, colour));
}

} // namespace snake::theme
