#include "playfield/playfield.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "playfield/closeup.h"
#include "playfield/picturestore.h"
#include "playfield/pointerrelay.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace snake {
namespace {

constexpr int focusMargin = 6;

std::optional<QPoint> asPoint(std::optional<game::Cell> cell)
{
    return cell ? std::optional(QPoint(cell->x, cell->y)) : std::nullopt;
}

QString keyName(const QKeyEvent &event)
{
    static const QMap<int, QString> named{{Qt::Key_Up, "up"},       {Qt::Key_Down, "down"},
                                          {Qt::Key_Left, "left"},   {Qt::Key_Right, "right"},
                                          {Qt::Key_Space, "space"}, {Qt::Key_Return, "enter"},
                                          {Qt::Key_Enter, "enter"}};
    if ((event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        || (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9))
        return QChar(event.key()).toLower();
    return named.value(event.key());
}

/// The same on its way up, although Shift may have changed meanwhile.
qint64 physicalKey(const QKeyEvent &event)
{
    return event.nativeScanCode() != 0 ? -qint64(event.nativeScanCode()) : event.key();
}

} // namespace

Playfield::Playfield(Layout layout)
    : m_layout(std::move(layout)), m_pictures(std::make_unique<PictureStore>()),
      m_pointer(new PointerRelay(this))
{
    connect(m_pointer, &PointerRelay::keyChanged, this, &Playfield::keyChanged);
    setObjectName("playfield");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    onLanguage(this, [this] { setAccessibleName(tr("Playfield")); });
}

Playfield::~Playfield() = default;

void Playfield::setLayout(Layout layout)
{
    m_layout = std::move(layout);
    arrangeCloseUp();
    update();
}

void Playfield::setAssets(const Assets &assets)
{
    m_pictures->setAssets(assets);
}

void Playfield::setPlaying(bool playing)
{
    m_isPlaying = playing;
}

bool Playfield::passesClicks() const
{
    return m_isPlaying && !m_showsGame && pointerArea().hearsClicks;
}

void Playfield::setFrame(const Frame &frame)
{
    present(frame, std::nullopt);
}

void Playfield::present(const Frame &frame, const std::optional<GameMarks> &marks)
{
    m_frame = frame;
    m_drawing.reset();
    m_showsGame = marks.has_value();
    m_marks = marks.value_or(GameMarks());
    if (m_closeUp && CloseUp::suits(gridSize())) {
        if (m_showsGame)
            m_closeUp->followGame(asPoint(m_marks.head), asPoint(m_marks.food));
        else
            m_closeUp->followProgram(frame, drawing());
    }
    arrangeCloseUp();
    update();
    emit frameChanged();
}

const Drawing &Playfield::drawing() const
{
    if (!m_drawing)
        m_drawing = Drawing::fromJson(m_frame.drawing);
    return *m_drawing;
}

void Playfield::showGame(const game::Game &game, const game::Route &route)
{
    GameMarks marks = GameMarks::of(game, route);
    if (m_tracesSnake)
        marks.body = game.body();
    present(frameOf(game), marks);
}

Frame Playfield::drawGame(const game::Game &game, QChar head, QChar body, QChar food)
{
    const game::Rules &rules = game.rules();
    Frame frame;
    for (int y = 0; y < rules.height; ++y) {
        QString row(rules.width, '.');
        for (int x = 0; x < rules.width; ++x) {
            const game::Cell cell{x, y};
            if (!rules.contains(cell))
                row[x] = borderLetter;
            else if (game.isOnSnake(cell))
                row[x] = cell == game.head() ? head : body;
            else if (cell == game.food())
                row[x] = food;
        }
        frame.rows << row;
    }
    return frame;
}

void Playfield::setRings(const QList<game::Cell> &cells, std::optional<game::Cell> cursor)
{
    if (m_closeUp && cursor && cursor != m_cursor)
        m_closeUp->reveal({cursor->x, cursor->y});
    else if (m_closeUp && !cells.isEmpty() && !m_rings.contains(cells.last()))
        m_closeUp->reveal({cells.last().x, cells.last().y});
    m_rings = cells;
    m_cursor = cursor;
    update();
}

void Playfield::makePassive()
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Playfield::offerCloseUp()
{
    if (!m_closeUp)
        m_closeUp = new CloseUp(this);
}

void Playfield::expectNewRun()
{
    if (m_closeUp)
        m_closeUp->startAfresh();
    runStarted();
}

bool Playfield::showsCloseUp() const
{
    return m_closeUp && m_closeUp->isShown();
}

void Playfield::arrangeCloseUp()
{
    if (!m_closeUp)
        return;
    // A game that is played with the mouse, or has a page of its own, needs all of it.
    if (CloseUp::suits(gridSize()) && !testAttribute(Qt::WA_TransparentForMouseEvents)
        && !pointerArea().hearsClicks && !pointerArea().hearsMoves && !drawing().page)
        m_closeUp->arrange(room(), gridSize(), toWidget().mapRect(cellRect({})).size());
    else
        m_closeUp->withdraw();
}

QPixmap Playfield::picture(QSize size) const
{
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setTransform(fittedTo(pixmap.rect()));
    paintAll(painter);
    return pixmap;
}

bool Playfield::steersWith(const QString &key) const
{
    return buttons().isEmpty() ? QStringList{"up", "down", "left", "right"}.contains(key)
                               : std::ranges::count(buttons(), key, &Button::key) > 0;
}

QString Playfield::keyHint() const
{
    if (passesClicks())
        return tr(
            "Keys and clicks go to the game. Right-click a cell to see which line changed it.");
    if (!m_showsGame)
        return tr("The playfield has the keyboard. Use the arrow keys.");
    return tr("Steer with the arrow keys, with W, A, S and D, or by clicking beside the snake.");
}

QPoint Playfield::buttonCentre(const QString &key) const
{
    const auto button = std::ranges::find(buttons(), key, &Button::key);
    return button == buttons().end() ? QPoint() : toWidget().map(button->area.center()).toPoint();
}

QPoint Playfield::cellCentre(game::Cell cell) const
{
    if (showsCloseUp())
        return m_closeUp->centreOf({cell.x, cell.y}).toPoint();
    return toWidget().map(cellRect(cell).center()).toPoint();
}

std::optional<game::Cell> Playfield::cellAt(QPointF position) const
{
    std::optional<QPoint> cell;
    if (showsCloseUp()) {
        cell = m_closeUp->cellAt(position);
    } else if (const QPointF point = toWidget().inverted().map(position);
               gridRect().contains(point)) {
        const QRectF first = cellRect({0, 0});
        cell = QPoint(int((point.x() - first.x()) / first.width()),
                      int((point.y() - first.y()) / first.height()));
    }
    if (!cell || !QRect({}, gridSize()).contains(*cell))
        return std::nullopt;
    return game::Cell{cell->x(), cell->y()};
}

QSize Playfield::gridSize() const
{
    return m_frame.rows.value(0).isEmpty()
               ? m_layout.grid
               : QSize(int(m_frame.rows.first().size()), int(m_frame.rows.size()));
}

QRectF Playfield::gridRect() const
{
    const QSize grid = gridSize();
    QRectF area({}, QSizeF(grid.width() * m_layout.cellAspect, grid.height())
                        .scaled(m_layout.screen.size(), Qt::KeepAspectRatio));
    area.moveCenter(m_layout.screen.center());
    return area;
}

QRectF Playfield::cellRect(game::Cell cell) const
{
    const QRectF area = gridRect();
    const QSize grid = gridSize();
    const QSizeF size(area.width() / grid.width(), area.height() / grid.height());
    return {area.topLeft() + QPointF(cell.x * size.width(), cell.y * size.height()), size};
}

QTransform Playfield::fittedTo(const QRectF &area) const
{
    const QSizeF size = m_layout.size;
    const double scale = std::min(area.width() / size.width(), area.height() / size.height());
    return QTransform::fromTranslate(area.center().x() - scale * size.width() / 2,
                                     area.center().y() - scale * size.height() / 2)
        .scale(scale, scale);
}

QRect Playfield::room() const
{
    return contentsRect().adjusted(focusMargin, focusMargin, -focusMargin, -focusMargin);
}

QTransform Playfield::toWidget() const
{
    return fittedTo(room());
}

QPoint Playfield::pagePixelAt(QPointF position) const
{
    const PointerArea page = pointerArea();
    if (page.area.isEmpty())
        return {};
    const QPointF point = toWidget().inverted().map(position) - page.area.topLeft();
    return {qFloor(point.x() * page.pixels.width() / page.area.width()),
            qFloor(point.y() * page.pixels.height() / page.area.height())};
}

bool Playfield::isOnPage(QPointF position) const
{
    return toWidget().mapRect(pointerArea().area).contains(position);
}

QString Playfield::buttonAt(QPointF position) const
{
    if (showsCloseUp())
        return {};
    for (const Button &button : buttons()) {
        if (toWidget().mapRect(button.area).contains(position))
            return button.key;
    }
    return {};
}

void Playfield::setDown(const QString &key, bool down)
{
    if (key.isEmpty() || isDown(key) == down)
        return;
    if (down)
        m_down.insert(key);
    else
        m_down.remove(key);
    update();
    emit keyChanged(key, down);
}

void Playfield::sendValue(const QString &name, const QString &value)
{
    emit keyChanged(name + '=' + value, true);
}

void Playfield::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme::blue, 3));
        const QRectF shown =
            showsCloseUp() ? room() : toWidget().mapRect(QRectF({}, m_layout.size));
        const double radius = showsCloseUp() ? 6 : 14;
        painter.drawRoundedRect(shown.adjusted(-4.5, -4.5, 4.5, 4.5), radius, radius);
    }
    if (showsCloseUp())
        return paintCloseUp(painter);
    painter.setTransform(toWidget(), true);
    paintAll(painter);
}

void Playfield::paintCloseUp(QPainter &painter) const
{
    const QRectF grid = gridRect();
    m_closeUp->paint(painter, [&](const QRectF &board) {
        painter.save();
        painter.translate(board.topLeft());
        painter.scale(board.width() / grid.width(), board.height() / grid.height());
        painter.translate(-grid.topLeft());
        paintAll(painter);
        painter.restore();
    });
}

void Playfield::resizeEvent(QResizeEvent * /*event*/)
{
    arrangeCloseUp();
}

void Playfield::setRuled(bool ruled)
{
    m_isRuled = ruled;
    update();
}

void Playfield::paintAll(QPainter &painter) const
{
    const auto rectOf = [this](game::Cell cell) { return cellRect(cell); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintDevice(painter);
    paintCells(painter);
    m_marks.paintSpine(painter, rectOf);
    m_marks.paintRoute(painter, rectOf);
    if (m_marks.food)
        paintFood(painter, cellRect(*m_marks.food));
    m_marks.paintHead(painter, rectOf);

    const double pitch = cellRect({}).width();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 0));
    for (int y = 0; m_isRuled && buttons().isEmpty() && y < gridSize().height(); ++y) {
        for (int x = 0; x < gridSize().width(); ++x)
            painter.drawRect(cellRect({x, y}));
    }
    painter.setPen(QPen(theme::sun, pitch / 11));
    for (const game::Cell cell : m_rings)
        painter.drawEllipse(cellRect(cell).center(), 0.44 * pitch, 0.44 * pitch);
    painter.setPen(QPen(theme::code::call, std::max(pitch / 16, 2.0)));
    if (m_cursor)
        painter.drawRect(cellRect(*m_cursor));
}

bool Playfield::pointByKeyboard(const QKeyEvent &event)
{
    if (!(event.modifiers() & Qt::ShiftModifier) || m_showsGame)
        return false;
    const std::optional<game::Cell> cell = cellAfterKey(m_cursor, event.key());
    if (!cell)
        return false;
    if (event.key() == Qt::Key_Space)
        emit cellClicked(*cell);
    setRings(m_rings, cell);
    return true;
}

std::optional<game::Cell> Playfield::cellAfterKey(std::optional<game::Cell> cursor, int key) const
{
    const QList<int> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const QRect grid({}, gridSize());
    const QPoint middle =
        showsCloseUp() ? m_closeUp->middleCell() : QPoint(grid.width() / 2, grid.height() / 2);
    const game::Cell from = cursor.value_or(game::Cell{middle.x(), middle.y()});
    if (!arrows.contains(key))
        return key == Qt::Key_Space ? std::optional(from) : std::nullopt;
    const game::Cell to = moved(from, game::Direction(arrows.indexOf(key)));
    return grid.contains(to.x, to.y) ? to : from;
}

void Playfield::keyPressEvent(QKeyEvent *event)
{
    if (pointByKeyboard(*event))
        return;
    const QString typed = m_showsGame ? QString() : typedKey(*event);
    const QString name = typed.isEmpty() ? keyName(*event) : typed;
    const bool isModified = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (name.isEmpty() || (typed.isEmpty() ? isModified : isShortcut(*event)))
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        setDown(m_namesOfKeys[physicalKey(*event)] = deviceKey(name), true);
}

void Playfield::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        setDown(m_namesOfKeys.take(physicalKey(*event)), false);
}

void Playfield::mousePressEvent(QMouseEvent *event)
{
    setDown(m_clickedKey, false);
    m_clickedKey = buttonAt(event->position());
    setDown(m_clickedKey, true);

    if (event->button() == Qt::LeftButton && passesClicks()) {
        if (isOnPage(event->position()))
            m_pointer->press(pagePixelAt(event->position()));
    } else if (const std::optional<game::Cell> cell = cellAt(event->position())) {
        // Nobody right-clicks just to give it the keyboard.
        m_focusedByClick &= event->button() != Qt::RightButton;
        emit cellClicked(*cell);
    }
}

void Playfield::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    const bool isOnControl =
        !buttonAt(position).isEmpty() || isControlAt(toWidget().inverted().map(position));
    setCursor(isOnControl ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (m_isPlaying && pointerArea().hearsMoves && (m_pointer->isDown() || isOnPage(position)))
        m_pointer->move(pagePixelAt(position));
}

void Playfield::mouseReleaseEvent(QMouseEvent *event)
{
    setDown(std::exchange(m_clickedKey, {}), false);
    if (event->button() == Qt::LeftButton)
        m_pointer->release(pagePixelAt(event->position()));
    m_focusedByClick = false;
}

void Playfield::focusInEvent(QFocusEvent *event)
{
    m_focusedByClick = event->reason() == Qt::MouseFocusReason;
    QWidget::focusInEvent(event);
    emit focusChanged();
}

void Playfield::focusOutEvent(QFocusEvent *event)
{
    // The releases will go to another widget.
    for (const QString &key : m_down.values())
        setDown(key, false);
    m_pointer->release();
    QWidget::focusOutEvent(event);
    emit focusChanged();
}

} // namespace snake
