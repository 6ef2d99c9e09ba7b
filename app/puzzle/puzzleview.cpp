#include "puzzle/puzzleview.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "puzzle/gapview.h"

#include <QBoxLayout>
#include <QMimeData>

namespace snake {
namespace {

/// The list of a puzzle's loose pieces.
class Tray : public QListWidget
{

protected:
    [[nodiscard]] QMimeData *mimeData(const QList<QListWidgetItem *> &items) const override
    {
        auto *data = new QMimeData;
        data->setText(items.isEmpty() ? QString() : items.first()->text());
        return data;
    }

    /// As tall as its pieces need, up to five rows.
    void updateGeometries() override
    {
        QListWidget::updateGeometries();
        constexpr int shortest = 44;
        constexpr int tallest = 170;
        const int bottom = count() > 0 ? rectForIndex(model()->index(count() - 1, 0)).bottom() : 0;
        setFixedHeight(std::clamp(bottom + 2 * frameWidth() + 8, shortest, tallest));
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (currentItem()
            && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()))
            emit itemClicked(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }
};

} // namespace

PuzzleView::PuzzleView() : m_gaps(new GapView), m_tray(new Tray)
{
    m_tray->setObjectName("pieces");
    setRole(m_tray, "tray");
    onLook(m_tray, [this] { m_tray->setFont(theme::codeFont(13 + 2 * theme::look().zoom)); });
    m_tray->setFlow(QListView::LeftToRight);
    m_tray->setWrapping(true);
    m_tray->setResizeMode(QListView::Adjust);
    m_tray->setSpacing(2);
    m_tray->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // Or its width and height would chase each other.
    m_tray->setDragDropMode(QAbstractItemView::DragOnly);
    m_tray->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tray->viewport()->setCursor(Qt::OpenHandCursor);
    setFocusProxy(m_tray);
    auto *help = makeLabel(
        [] { return tr("Drag or click a line to put it in a gap. One line does not belong."); },
        "caption");
    help->setWordWrap(true);
    onLanguage(this, [this] {
        m_gaps->setAccessibleName(tr("Code with gaps"));
        m_tray->setAccessibleName(tr("Lines to place"));
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_gaps, 1);
    layout->addWidget(help);
    layout->addWidget(m_tray);

    // Queued, since the tray is refilled and must not lose the item that it is working with.
    connect(m_tray, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        QMetaObject::invokeMethod(
            this, [this, piece = item->text()] { put(piece, m_current); }, Qt::QueuedConnection);
    });
    connect(m_gaps, &GapView::pieceDropped, this, &PuzzleView::put, Qt::QueuedConnection);
    connect(m_gaps, &GapView::gapCleared, this, [this](int gap) { put({}, gap); });
    connect(m_gaps, &GapView::gapChosen, this,
            [this](int gap) { m_gaps->present(m_puzzle, m_current = gap); });
    connect(m_gaps, &GapView::pieceMoved, this, [this](int from, int to) {
        m_puzzle.swap(from, to);
        present();
        emit changed();
    });
}

void PuzzleView::open(const Puzzle &puzzle)
{
    m_puzzle = puzzle;
    m_current = puzzle.gaps().isEmpty() ? -1 : std::max(puzzle.emptyGap(), 0);

    present();
    m_gaps->scrollToLine(puzzle.gaps().value(m_current));
}

void PuzzleView::put(const QString &piece, int gap)
{
    if (gap < 0)
        return;
    const QString before = m_puzzle.save();
    m_puzzle.place(piece, gap);
    m_current = m_puzzle.isComplete() ? gap : m_puzzle.emptyGap(gap);
    present();
    if (m_puzzle.save() != before)
        emit changed();
}

void PuzzleView::present()
{
    m_gaps->present(m_puzzle, m_current);
    const int row = m_tray->currentRow();
    m_tray->clear();
    m_tray->addItems(m_puzzle.loosePieces());
    m_tray->setCurrentRow(std::clamp(row, 0, std::max(m_tray->count() - 1, 0)));
}

} // namespace snake
