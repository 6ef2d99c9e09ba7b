#include "playfield/spokenplayfield.h"

#include "framedescription.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace snake {
namespace {

/// Speech cannot keep up with a game, so a new picture is announced no more often than this.
constexpr int announcementPauseMs = 2000;

/// A playfield as a screen reader meets it.
class SpokenPlayfield : public QAccessibleWidget
{
public:
    explicit SpokenPlayfield(Playfield *playfield)
        : QAccessibleWidget(playfield, QAccessible::Graphic), m_playfield(playfield)
    {
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind != QAccessible::Description)
            return QAccessibleWidget::text(kind);
        const Board *board = findBoard(m_playfield->property("board").toString());
        // The factory serves every playfield. One that has no board names its cells as is usual.
        return describeFrame(m_playfield->frame(), board ? *board : Board());
    }

    static QAccessibleInterface *make(const QString & /*className*/, QObject *object)
    {
        auto *playfield = qobject_cast<Playfield *>(object);
        return playfield ? new SpokenPlayfield(playfield) : nullptr;
    }

private:
    Playfield *m_playfield;
};

} // namespace

void describeToScreenReaders(Playfield *playfield, const Board &board)
{
    QAccessible::installFactory(SpokenPlayfield::make);
    playfield->setProperty("board", board.id);
    auto *pause = new QTimer(playfield);
    pause->setSingleShot(true);
    QObject::connect(playfield, &Playfield::frameChanged, pause, [playfield, pause] {
        if (QAccessible::isActive() && playfield->hasFocus() && !pause->isActive())
            pause->start(announcementPauseMs);
    });
    QObject::connect(pause, &QTimer::timeout, playfield, [playfield] {
        QAccessibleEvent event(playfield, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    });
}

} // namespace snake
