#include "blocks/blockpainter.h"

#include "common/theme.h"
#include "types.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QThreadStorage>

namespace snake {

using namespace blocks;

namespace {

constexpr QColor noteYellow{0xff, 0xf3, 0xb0};
constexpr QColor noteEdge{0xd6, 0xb9, 0x3c};
constexpr QColor greyBlock{0x66, 0x6e, 0x78};
constexpr QColor gapFill{0xdf, 0xe5, 0xea};
constexpr qreal corner = 5;

QColor mixed(const QColor &a, const QColor &b, float share)
{
    return QColor::fromRgbF(std::lerp(a.redF(), b.redF(), share),
                            std::lerp(a.greenF(), b.greenF(), share),
                            std::lerp(a.blueF(), b.blueF(), share));
}

/// The colours of one block.
struct Paints
{
    QColor fill;
    QColor edge;
    /// Of a field with a menu.
    QColor hollow;
    QColor text;

    static Paints of(const QColor &colour, bool isIdle, const BlockLook &look)
    {
        if (look.isOutline)
            return {theme::white, Qt::black, theme::white, Qt::black};
        if (look.isForPaper) {
            const QColor pale = mixed(colour, theme::white, 0.86F);
            return {pale, colour.darker(115), theme::white, Qt::black};
        }
        if (isIdle) {
            const QColor pale = mixed(colour, {0xee, 0xf0, 0xf2}, 0.78F);
            return {pale, pale.darker(125), pale.darker(110), theme::night};
        }
        const QColor fill = look.colours == Look::Colours::Contrast ? colour.darker(150) : colour;
        const bool needsLightEdge = look.colours != Look::Colours::Light && fill.lightness() < 80;
        return {fill, needsLightEdge ? fill.lighter(220) : fill.darker(135), fill.darker(128),
                theme::white};
    }

    static Paints of(Category category, bool isIdle, const BlockLook &look)
    {
        static const QList<QColor> colours = [] {
            QList<QColor> all;
            for (const Category each : categories())
                all << QColor(categoryColour(each));
            return all;
        }();
        return of(colours[int(category)], isIdle, look);
    }

    static Paints of(const BlockTree &tree, int id, const BlockLook &look)
    {
        const Block &block = tree.blocks[id];
        // A value inside one of its own colour is shaded and has a light edge, so that the grouping
        // shows.
        bool isShaded = false;
        for (const Block *inner = &block;
             inner->isValue() && inner->parent
             && tree.blocks[inner->parent.block].shape != Shape::Loose
             && tree.blocks[inner->parent.block].category == block.category;
             inner = &tree.blocks[inner->parent.block])
            isShaded = !isShaded;
        Paints paints = of(block, look);
        if (isShaded && !block.isIdle && !look.isForPaper)
            std::tie(paints.fill, paints.edge) =
                std::pair(paints.fill.darker(130), mixed(paints.fill, theme::white, 0.55F));
        return paints;
    }

    static Paints of(const Block &block, const BlockLook &look)
    {
        if (block.isGap)
            return {gapFill, greyBlock, gapFill.darker(112), theme::night};
        if (block.isComment() && !look.isOutline)
            return {noteYellow, noteEdge, noteYellow, theme::night};
        return block.isGrey() ? of(greyBlock, block.isIdle, look)
                              : of(block.category, block.isIdle, look);
    }
};

/// The notch in a top edge, going right, or the tab in a bottom one, going left.
void addNotch(QPainterPath &path, qreal left, qreal y, bool goesRight)
{
    constexpr qreal start = 12;
    constexpr qreal width = 26;
    constexpr qreal depth = 5;
    const qreal from = left + start + (goesRight ? 0 : width);
    const qreal way = goesRight ? 1 : -1;
    path.lineTo(from, y);
    path.cubicTo(from + 3 * way, y, from + 3 * way, y + depth, from + 7 * way, y + depth);
    path.lineTo(from + (width - 7) * way, y + depth);
    path.cubicTo(from + (width - 3) * way, y + depth, from + (width - 3) * way, y,
                 from + width * way, y);
}

/// Goes to near `at`, and round it towards `towards`.
void turnAt(QPainterPath &path, QPointF at, QPointF towards)
{
    const QLineF coming(at, path.currentPosition());
    path.lineTo(coming.pointAt(std::min(corner / std::max(coming.length(), 0.1), 1.0)));
    path.quadTo(at, at + towards * corner);
}

QPainterPath stackOutline(const QRectF &rect, bool isHat,
                          const QList<std::pair<qreal, qreal>> &mouths)
{
    constexpr qreal capWidth = 92;
    const QPointF left(-1, 0);
    const QPointF right(1, 0);
    const QPointF down(0, 1);
    const qreal top = rect.top() + (isHat ? sizes::cap : 0);
    QPainterPath path({rect.left(), top + corner});
    if (isHat) {
        path.lineTo(rect.left(), top);
        path.cubicTo(rect.left() + capWidth / 4, top - sizes::cap * 1.3,
                     rect.left() + capWidth * 3 / 4, top - sizes::cap * 1.3, rect.left() + capWidth,
                     top);
    } else {
        path.quadTo(rect.topLeft(), rect.topLeft() + right * corner);
        addNotch(path, rect.left(), top, true);
    }
    turnAt(path, {rect.right(), top}, down);
    const qreal inner = rect.left() + sizes::arm;
    for (const auto &[roof, floor] : mouths) {
        turnAt(path, {rect.right(), roof}, left);
        addNotch(path, inner, roof, false);
        turnAt(path, {inner, roof}, down);
        turnAt(path, {inner, floor}, right);
        addNotch(path, inner, floor, true);
        turnAt(path, {rect.right(), floor}, down);
    }
    turnAt(path, rect.bottomRight(), left);
    if (!isHat)
        addNotch(path, rect.left(), rect.bottom(), false);
    turnAt(path, rect.bottomLeft(), -down);
    path.closeSubpath();
    return path;
}

QPainterPath roundedOutline(const QRectF &rect, qreal radius)
{
    QPainterPath path;
    radius = std::min(radius, rect.height() / 2);
    path.addRoundedRect(rect, radius, radius);
    return path;
}

QPainterPath valueOutline(const QRectF &rect, bool isPointed)
{
    if (!isPointed)
        return roundedOutline(rect, sizes::end + 4);
    const qreal in = std::min(rect.height() / 2, sizes::end) - 2;
    QPainterPath path;
    path.addPolygon(QList<QPointF>{{rect.left(), rect.center().y()},
                                   {rect.left() + in, rect.top()},
                                   {rect.right() - in, rect.top()},
                                   {rect.right(), rect.center().y()},
                                   {rect.right() - in, rect.bottom()},
                                   {rect.left() + in, rect.bottom()}});
    path.closeSubpath();
    return path;
}

/// A variable, or a name that one can be dragged from.
bool isVariableChip(const Block &block, const Part &part)
{
    if (part.editor == Editor::Name)
        return block.kind != "let" && !(block.kind == "function" && part.number == 1);
    return part.editor == Editor::Variable
           && (block.kind == "get" || part.kind == Part::Kind::Slot);
}

QPainterPath partOutline(const Block &block, const Part &part, const QRectF &rect)
{
    const bool isRound =
        part.kind == Part::Kind::Button || isVariableChip(block, part)
        || (part.kind == Part::Kind::Slot && part.picture.isEmpty())
        || (block.isValue() && block.rows[0].parts.size() == 1 && part.picture.isEmpty());
    const bool isPointed = part.editor == Editor::Truth || part.type == type::truth
                           || (block.kind == "get" && block.shape == Shape::Pointed);
    return isRound ? valueOutline(rect, isPointed) : roundedOutline(rect, corner);
}

void paintArrow(QPainter &painter, QPointF centre, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QList{centre + QPointF(-4, -2), centre + QPointF(4, -2), centre + QPointF(0, 3)});
}

void paintLines(QPainter &painter, QRectF rect, const QString &text, const QFont &font,
                const QColor &colour, Qt::Alignment across)
{
    painter.setFont(font);
    painter.setPen(colour);
    rect.setTop(rect.top() + (sizes::field - sizes::textLine) / 2);
    rect.setHeight(sizes::textLine);
    for (const QString &line : text.split('\n')) {
        painter.drawText(rect, int(across | Qt::AlignVCenter) | Qt::TextDontClip, line);
        rect.translate(0, sizes::textLine);
    }
}

void paintPart(QPainter &painter, const Block &block, const Part &part, const Figure &figure,
               bool isEmptied, const BlockLook &look)
{
    Paints paints = Paints::of(block, look);
    if (part.kind == Part::Kind::Label || part.kind == Part::Kind::Code)
        return paintLines(painter, figure.rect, figure.text, look.font(faceOf(part)), paints.text,
                          Qt::AlignLeft);

    QColor fill = paints.hollow;
    if (isVariableChip(block, part)) {
        paints = Paints::of(Category::Variables, block.isIdle, look);
        fill = paints.fill;
    } else if (part.editor == Editor::Truth) {
        paints = Paints::of(Category::Logic, block.isIdle, look);
        fill = paints.hollow;
    } else if (part.editor == Editor::Comment && !look.isOutline) {
        paints = {.edge = block.isComment() ? noteYellow : noteEdge, .text = theme::night};
        fill = noteYellow;
    } else if (part.kind == Part::Kind::Gap
               || (!hasMenu(part) && part.editor != Editor::Leds && part.kind != Part::Kind::Button
                   && part.type != type::truth)
               || (part.editor == Editor::Name)) {
        paints.text = theme::night;
        fill = theme::white;
    }
    painter.setPen(
        QPen(paints.edge, 1, part.kind == Part::Kind::Gap ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(fill);
    painter.drawPath(partOutline(block, part, figure.rect));
    if (isEmptied)
        return;

    QRectF room = figure.rect;
    if (hasMenu(part)) {
        const bool isPointed = part.editor == Editor::Truth || part.type == type::truth;
        room.adjust(0, 0, 3 - sizes::arrow, 0);
        paintArrow(painter, {room.right() - (isPointed ? 4 : 0), room.center().y()}, paints.text);
    }
    if (!part.picture.isEmpty()) {
        const QRectF dots =
            part.editor == Editor::Leds ? room.adjusted(3, 3, -3, -3) : room.adjusted(6, 4, -9, -4);
        paintDots(painter, dots, part.picture, paints.text, paints.fill);
    } else if (part.editor == Editor::Comment) {
        paintLines(painter, room.adjusted(8, 0, 0, 0), figure.text, look.font(Face::Field),
                   paints.text, Qt::AlignLeft);
    } else {
        paintLines(painter, room, figure.text, look.font(faceOf(part)), paints.text,
                   Qt::AlignHCenter);
    }
}

} // namespace

const BlockLook &BlockLook::present()
{
    static std::optional<BlockLook> look;
    if (look && look->colours == theme::look().colours
        && look->easyReading == theme::look().easyReading)
        return *look;
    look = {theme::look().colours, theme::look().easyReading};
    for (const Face face : {Face::Label, Face::Field, Face::Code}) {
        QFont &font = look->fonts.at(size_t(face));
        font = face == Face::Code ? theme::codeFont(int(sizes::text) - 1)
                                  : theme::readingFont(int(sizes::text));
        font.setBold(face == Face::Label);
        // So that a text is as wide at every scale.
        font.setHintingPreference(QFont::PreferNoHinting);
    }
    return *look;
}

BlockLook BlockLook::forPaper()
{
    BlockLook look = present();
    look.isForPaper = true;
    // Any spacing turns ligatures off. In a PDF, Qt's cannot be searched for.
    for (QFont &font : look.fonts)
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return look;
}

Style blockStyle(qreal width, const BlockLook &look)
{
    const auto widthOf = [look](const QString &text, Face face) {
        constexpr qsizetype mostKept = 20'000;
        static QThreadStorage<QHash<std::pair<QString, int>, qreal>> ofEachThread;
        auto &widths = ofEachThread.localData();
        const std::pair key(text, 4 * int(face) + 2 * int(look.isForPaper) + int(look.easyReading));
        if (const auto known = widths.constFind(key); known != widths.constEnd())
            return *known;
        if (widths.size() > mostKept)
            widths.clear();
        return widths[key] = std::ceil(QFontMetricsF(look.font(face)).horizontalAdvance(text));
    };
    return {.widthOf = widthOf, .width = width};
}

Labels chosenLabels()
{
    return theme::look().englishBlocks ? Labels::English : Labels::OwnLanguage;
}

QPainterPath statementOutline(const QRectF &rect)
{
    return stackOutline(rect, false, {});
}

QPainterPath outlineOf(const BlockTree &tree, const Figure &figure)
{
    const Block &block = tree.blocks[figure.spot.block];
    if (figure.kind == Figure::Kind::Row)
        return block.rows.size() == 1 && !block.rows[0].mouth && block.shape == Shape::Statement
                   ? statementOutline(figure.rect)
                   : roundedOutline(figure.rect, corner);
    if (figure.kind == Figure::Kind::Part) {
        const Part &part = tree.part(figure.spot);
        if (part.block < 0)
            return partOutline(block, part, figure.rect);
        return valueOutline(figure.rect, tree.blocks[part.block].shape == Shape::Pointed);
    }
    if (block.isValue())
        return valueOutline(figure.rect, block.shape == Shape::Pointed);
    if (figure.mouths.isEmpty() && figure.rect.height() < sizes::statement)
        return roundedOutline(figure.rect, corner); // In a sentence.
    return stackOutline(figure.rect, block.shape == Shape::Hat && !figure.mouths.isEmpty(),
                        figure.mouths);
}

void paintDots(QPainter &painter, const QRectF &rect, const QStringList &rows, const QColor &lit,
               const QColor &dark)
{
    const qreal step = rect.height() / rows.size();
    const qreal margin = step / 10;
    painter.setPen(Qt::NoPen);
    for (qsizetype y = 0; y < rows.size(); ++y) {
        for (qsizetype x = 0; x < rows[y].size(); ++x) {
            painter.setBrush(rows[y][x] == '#' ? lit : dark);
            painter.drawRoundedRect(QRectF(rect.x() + x * step, rect.y() + y * step, step, step)
                                        .adjusted(margin, margin, -margin, -margin),
                                    step / 5, step / 5);
        }
    }
}

void paintBlocks(QPainter &painter, const BlockTree &tree, const Layout &layout,
                 const QRectF &exposed, const BlockLook &look)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF wanted = exposed.marginsAdded({2, 8, 2, 2});
    for (qsizetype index = 0; index < layout.figures.size(); ++index) {
        const Figure &figure = layout.figures[index];
        if (figure.kind == Figure::Kind::Row
            || (!exposed.isNull() && !wanted.intersects(figure.rect)))
            continue;
        const Block &block = tree.blocks[figure.spot.block];
        if (figure.kind == Figure::Kind::Part) {
            const Part &part = tree.part(figure.spot);
            const bool isCovered = part.block >= 0 && index + 1 < layout.figures.size()
                                   && layout.figures[index + 1].spot.block == part.block;
            if (!isCovered)
                paintPart(painter, block, part, figure, part.block >= 0, look);
        } else if (block.kind != "get") {
            Figure near = figure;
            // A very long outline is slow to fill, and only some of it is seen.
            if (!exposed.isNull() && figure.rect.bottom() > wanted.bottom() + sizes::statement) {
                const qreal cut = wanted.bottom() + sizes::statement;
                near.mouths.removeIf([&](const auto &mouth) { return mouth.first > cut; });
                for (auto &mouth : near.mouths)
                    mouth.second = std::min(mouth.second, cut + sizes::foot);
                near.rect.setBottom(std::min(figure.rect.bottom(), cut + 2 * sizes::foot));
            }
            const Paints paints = Paints::of(tree, figure.spot.block, look);
            painter.setPen(QPen(paints.edge, 1, block.isGap ? Qt::DashLine : Qt::SolidLine));
            painter.setBrush(paints.fill);
            painter.drawPath(block.isValue() || figure.mouths.isEmpty()
                                 ? outlineOf(tree, figure)
                                 : stackOutline(near.rect, block.shape == Shape::Hat, near.mouths));
        }
    }
    painter.restore();
}

BlockPicture BlockPicture::of(const Cargo &cargo, const Style &style)
{
    return {cargo.tree, layOut(*cargo.tree, cargo.blocks, style)};
}

void BlockPicture::paint(QPainter &painter, const BlockLook &look) const
{
    painter.translate(blockOverhang.left(), blockOverhang.top());
    paintBlocks(painter, *tree, layout, {}, look);
    painter.translate(-blockOverhang.left(), -blockOverhang.top());
}

} // namespace snake
