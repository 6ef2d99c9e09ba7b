#include "print/linedrawing.h"

#include "common/markdown.h"
#include "coursepicture.h"
#include "playfield/shading.h"
#include "print/shaperecorder.h"

#include <QCache>
#include <QPainter>
#include <QSvgRenderer>
#include <QThreadStorage>

namespace snake {
namespace {

using ShapeKind = RecordedShape::Kind;

/// Each shape is compared with all the others. A picture with more is treated as a photograph.
constexpr qsizetype mostRedrawnShapes = 2000;

// As shares of the picture's width.
constexpr double thinnestLine = 1.0 / 300;
constexpr double patternSpacing = 1.0 / 42;
constexpr double largestSpeck = 1.0 / 32;
// As shares of its area.
constexpr double largestShaded = 0.06;
constexpr double mostSolid = 0.06;

double areaOf(const QRectF &rect)
{
    return rect.width() * rect.height();
}

bool lookAlike(const QColor &one, const QColor &other)
{
    return std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                     std::abs(one.blue() - other.blue())})
           < 48;
}

/// Draws recorded shapes again in black.
class Redrawing
{
public:
    Redrawing(QList<RecordedShape> shapes, QSize size) : m_shapes(std::move(shapes)), m_size(size)
    {
        for (const RecordedShape &shape : std::as_const(m_shapes))
            m_bounds << shape.path.boundingRect();
        for (qsizetype index = 0; index < m_shapes.size(); ++index)
            m_roles << roleOf(index);
        chooseShadings();
    }

    [[nodiscard]] QImage image() const
    {
        QImage image(m_size, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        for (qsizetype index = 0; index < m_shapes.size(); ++index)
            paint(painter, m_shapes[index], m_roles[index]);
        return image;
    }

private:
    enum class Role {
        Background,
        /// A line, a text, an arrow's head or a dot.
        Ink,
        /// It hardly differs from what it lies on, as an LED that is off.
        Empty,
        /// It is large, or has something on it.
        Ground,
        /// A ground whose colour says something, as that of a head with a number on it.
        MarkedGround,
        /// It has only its colour to tell it from others.
        Coloured,
    };

    [[nodiscard]] Role roleOf(qsizetype index) const
    {
        const RecordedShape &shape = m_shapes[index];
        const QRectF bounds = m_bounds[index];
        const double share = areaOf(bounds) / areaOf(QRectF({}, m_size));
        if (shape.kind != ShapeKind::Area)
            return Role::Ink;
        if (share > 0.95)
            return Role::Background;
        if (lookAlike(shape.colour, colourUnder(index)))
            return Role::Empty;
        if (share > largestShaded)
            return Role::Ground;
        const QRectF inside = bounds.adjusted(1, 1, -1, -1);
        for (const QRectF &later : m_bounds.sliced(index + 1)) {
            if (inside.contains(later.topLeft()) && inside.contains(later.bottomRight()))
                return shape.colour.hsvSaturation() > 150 ? Role::MarkedGround : Role::Ground;
        }
        const bool isTriangle = shape.path.elementCount() <= 4;
        const bool isSpeck =
            std::max(bounds.width(), bounds.height()) < largestSpeck * m_size.width();
        return isTriangle || isSpeck ? Role::Ink : Role::Coloured;
    }

    [[nodiscard]] QColor colourUnder(qsizetype index) const
    {
        for (qsizetype under = index - 1; under >= 0; --under) {
            if (m_shapes[under].kind == ShapeKind::Area
                && m_bounds[under].contains(m_bounds[index]))
                return m_shapes[under].colour;
        }
        return Qt::white;
    }

    /// The less there is of a colour, the darker it is drawn.
    void chooseShadings()
    {
        QMap<QRgb, double> shares;
        for (qsizetype index = 0; index < m_shapes.size(); ++index) {
            if (m_roles[index] == Role::Coloured)
                shares[m_shapes[index].colour.rgb()] +=
                    areaOf(m_bounds[index]) / areaOf(QRectF({}, m_size));
        }
        QList<QRgb> colours = shares.keys();
        std::ranges::stable_sort(colours, {}, [&](QRgb colour) { return shares[colour]; });
        // Where no cell is empty, as on a terminal's black screen, the commonest colour means that.
        if (colours.size() > 1 && !m_roles.contains(Role::Empty))
            m_shadings[colours.takeLast()] = Shading::Blank;
        if (!colours.isEmpty() && shares[colours.first()] <= mostSolid)
            m_shadings[colours.takeFirst()] = Shading::Solid;
        for (const QRgb colour : std::as_const(colours))
            m_shadings[colour] = colour == colours.last() ? Shading::Hatched : Shading::Crossed;
    }

    void paint(QPainter &painter, const RecordedShape &shape, Role role) const
    {
        const double thinnest = thinnestLine * m_size.width();
        if (shape.kind == ShapeKind::Line) {
            QPen pen = shape.pen;
            pen.setBrush(Qt::black);
            // A pale line is only a ruling.
            pen.setWidthF(qGray(shape.colour.rgb()) > 170
                              ? thinnest
                              : std::clamp(pen.widthF(), thinnest, 3 * thinnest));
            painter.strokePath(shape.path, pen);
        } else if (role == Role::Ink) {
            painter.fillPath(shape.path, Qt::black);
        } else if (role != Role::Background) {
            shade(painter, shape.path,
                  role == Role::Coloured ? m_shadings[shape.colour.rgb()] : Shading::Blank,
                  patternSpacing * m_size.width());
            painter.strokePath(shape.path,
                               QPen(Qt::black, (role == Role::MarkedGround ? 3 : 1) * thinnest));
        }
    }

    QList<RecordedShape> m_shapes;
    QSize m_size;
    QList<QRectF> m_bounds;
    QList<Role> m_roles;
    QMap<QRgb, Shading> m_shadings;
};

/// Black where the picture is darker than what lies round it.
QImage edgesOf(const QImage &picture)
{
    constexpr int blurring = 8;
    constexpr int leastContrast = 14;
    QImage grey(picture.size(), QImage::Format_RGB32);
    grey.fill(Qt::white);
    QPainter(&grey).drawImage(0, 0, picture);
    grey.convertTo(QImage::Format_Grayscale8);
    // Light on dark becomes dark on light.
    if (qGray(grey.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) < 100)
        grey.invertPixels();
    const QImage around = grey.scaled((grey.size() / blurring).expandedTo({1, 1}),
                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .scaled(grey.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        uchar *line = grey.scanLine(y);
        const uchar *lineAround = around.constScanLine(y);
        for (int x = 0; x < grey.width(); ++x)
            line[x] = line[x] + leastContrast < lineAround[x] ? 0 : 255;
    }
    return grey;
}

/// Null if it is no SVG, or too intricate.
QImage redrawnSvg(const CoursePicture &picture, QSize room)
{
    if (!picture.isSvg())
        return {};
    QSvgRenderer renderer(picture.bytes());
    const QSize size = renderer.defaultSize().scaled(room, Qt::KeepAspectRatio);
    if (!renderer.isValid() || size.isEmpty())
        return {};
    const QList<RecordedShape> shapes =
        recordShapes(size, [&](QPainter &painter) { renderer.render(&painter, QRectF({}, size)); });
    return shapes.size() > mostRedrawnShapes ? QImage() : Redrawing(shapes, size).image();
}

} // namespace

QImage loadLineDrawing(const QString &folder, const QString &name, QSize size)
{
    const Result<CoursePicture> picture = CoursePicture::read(folder, name);
    if (!picture)
        return loadCoursePicture(folder, name, size);
    // A lesson is laid out several times, to find what fits.
    constexpr int mostKept = 12;
    static QThreadStorage<QCache<std::pair<QByteArray, QSize>, QImage>> ofEachThread;
    auto &drawn = ofEachThread.localData();
    drawn.setMaxCost(mostKept);
    const std::pair key(picture->bytes(), size);
    if (const QImage *known = drawn.object(key))
        return *known;
    QImage drawing = redrawnSvg(*picture, size);
    if (drawing.isNull())
        drawing = edgesOf(loadCoursePicture(folder, name, size));
    drawing.convertTo(QImage::Format_Grayscale8);
    drawn.insert(key, new QImage(drawing));
    return drawing;
}

} // namespace snake
