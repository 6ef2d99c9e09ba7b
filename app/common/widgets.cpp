#include "common/widgets.h"

#include "common/theme.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollBar>
#include <QStyle>

namespace snake {
namespace {

/// Calls a function now, and whenever its widget gets one kind of event.
class ChangeWatcher : public QObject
{
public:
    ChangeWatcher(QWidget *widget, QEvent::Type change, std::function<void()> update)
        : QObject(widget), m_change(change), m_update(std::move(update))
    {
        widget->installEventFilter(this);
        m_update();
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == m_change)
            m_update();
        return false;
    }

private:
    QEvent::Type m_change;
    std::function<void()> m_update;
};

/// How far accents reach beyond a line of that font and the padding that theme.qss gives a label.
int marginForAccents(const QFont &font)
{
    constexpr int paddingAbove = 3;
    const QFontMetrics metrics(font);
    const QRect ink = metrics.tightBoundingRect("ÅÖÄĶ");
    return std::max(
        {0, -ink.top() - metrics.ascent() - paddingAbove, ink.bottom() - metrics.descent()});
}

void setUpButton(QAbstractButton *button, const QString &name, const QString &icon,
                 const char *role)
{
    button->setObjectName(name);
    button->setCursor(Qt::PointingHandCursor);
    // A click leaves the keyboard where it was: with the code or with the game.
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    if (!icon.isEmpty()) {
        const QByteArray style(role);
        button->setIcon(theme::icon(icon, style == "onDark"                     ? theme::white
                                          : style == "sunny" || style == "hero" ? theme::night
                                                                                : QColor()));
        if (style == "primary")
            onLook(button, [button, icon] { button->setIcon(theme::icon(icon, theme::paper)); });
    }
    button->setIconSize({20, 20});
}

} // namespace

void onLanguage(QWidget *widget, std::function<void()> update)
{
    new ChangeWatcher(widget, QEvent::LanguageChange, std::move(update));
}

void onLook(QWidget *widget, std::function<void()> update)
{
    new ChangeWatcher(widget, theme::lookChange, std::move(update));
}

void makeReadable(QLabel *label, int pixels)
{
    label->setWordWrap(true);
    onLook(label, [label, pixels] {
        label->setFont(theme::readingFont(pixels + 3 * theme::look().zoom / 2));
        label->setMargin(marginForAccents(label->font()));
    });
}

void keepRoomForScrollBar(QAbstractScrollArea *area)
{
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar *bar = area->verticalScrollBar();
    bar->setEnabled(false);
    QObject::connect(bar, &QScrollBar::rangeChanged, bar,
                     [bar](int least, int most) { bar->setEnabled(most > least); });
}

void afterItsDialogs(QWidget *widget, const std::function<void()> &then)
{
    const QList<QDialog *> dialogs = widget->findChildren<QDialog *>();
    const auto open = std::ranges::find_if(dialogs, &QDialog::isVisible);
    if (open == dialogs.end())
        return then();
    const auto goOn = [alive = QPointer(widget), then] {
        if (alive)
            afterItsDialogs(alive, then);
    };
    QObject::connect(*open, &QObject::destroyed, widget->window(), goOn, Qt::QueuedConnection);
    (*open)->reject();
}

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
    // Trees and combo boxes look their style up when they are made, and keep what they measure.
    if (widget->testAttribute(Qt::WA_WState_Polished) || widget->inherits("QTreeView")
        || widget->inherits("QComboBox")) {
        // A style sheet takes back a font that was set after it was applied.
        const QFont font = widget->font();
        const bool hasOwnFont = widget->testAttribute(Qt::WA_SetFont);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        if (hasOwnFont && widget->font().pixelSize() != font.pixelSize())
            widget->setFont(font);
        QEvent changed(QEvent::StyleChange); // Or a label would keep its old padding.
        QCoreApplication::sendEvent(widget, &changed);
    }
}

QLabel *makeLabel(const Text &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    if (text)
        onLanguage(label, [label, text] { label->setText(text()); });
    return label;
}

QPushButton *makeButton(const QString &name, const QString &icon, const Text &text,
                        const char *role)
{
    auto *button = new QPushButton;
    setUpButton(button, name, icon, role);
    if (text)
        onLanguage(button, [button, text] { button->setText(text()); });
    return button;
}

int showWordsIfTheyFit(QPushButton *button, const QString &words, int room)
{
    const int width = button->fontMetrics().horizontalAdvance(words);
    button->setText(width <= room ? words : QString());
    button->setToolTip(words);
    button->setAccessibleName(words);
    return width <= room ? width : 0;
}

QToolButton *makeIconButton(const QString &name, const QString &icon, const Text &text,
                            const char *role)
{
    auto *button = new QToolButton;
    setUpButton(button, name, icon, role);
    if (text) {
        onLanguage(button, [button, text] {
            button->setText(text());
            button->setToolTip(text());
        });
    }
    return button;
}

bool isShortcut(const QKeyEvent &key)
{
    const Qt::KeyboardModifiers both = Qt::ControlModifier | Qt::AltModifier;
    const Qt::KeyboardModifiers held = key.modifiers() & both;
    return held && (held != both || key.text().isEmpty() || !key.text()[0].isPrint());
}

} // namespace snake
