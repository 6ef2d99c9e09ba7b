#include "inspect/variablesview.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "common/widgets.h"

#include <QEvent>
#include <QPainter>

namespace snake {
namespace {

constexpr int boxHeight = 24;
constexpr int variableRowHeight = 40;
constexpr int variablesMargin = 8;

/// The view is laid out at the usual size, and painted this much larger.
double variablesScale()
{
    return (14.0 + 2 * theme::look().zoom) / 14;
}

/// `index` is written under it, unless negative.
void paintValue(QPainter &painter, const QRect &box, const QString &value, bool changed, int index)
{
    painter.setPen(changed ? QPen(theme::ink, 2) : QPen(theme::muted, 1));
    painter.setBrush(changed ? theme::sun : theme::paper);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(changed ? theme::night : theme::ink);
    painter.setFont(theme::codeFont(14));
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(value, Qt::ElideRight, box.width() - 2));
    painter.setPen(theme::muted);
    painter.setFont(theme::codeFont(10));
    if (index >= 0)
        painter.drawText(box.translated(0, boxHeight + 1), Qt::AlignHCenter | Qt::AlignTop,
                         QString::number(index));
}

} // namespace

VariablesView::VariablesView()
{
    setObjectName("variables");
    setRole(this, "list");
    setFixedHeight(3 * variableRowHeight + variablesMargin + 4);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->installEventFilter(this);
    onLanguage(this, [this] { setAccessibleName(buttonName("variables")); });
    onLook(this, [this] {
        widget()->setMinimumHeight(arrange(nullptr));
        widget()->update();
    });
}

void VariablesView::present(const QList<Variable> &variables, bool programIsTooLong)
{
    if (std::exchange(m_programIsTooLong, programIsTooLong) != programIsTooLong)
        widget()->update();
    QList<QList<int>> changes;
    for (const Variable &variable : variables) {
        const auto earlier = std::ranges::find_if(m_variables, [&](const Variable &other) {
            return other.name == variable.name && other.local == variable.local;
        });
        changes << (earlier != m_variables.end() ? variable.changesSince(*earlier)
                    : variable.local             ? variable.changesSince({})
                                                 : QList<int>());
    }
    // The marks stay until something else changes, so that there is time to see them.
    if (variables == m_variables)
        return;
    m_variables = variables;
    m_changes = changes;
    setAccessibleDescription(describe());
    widget()->setMinimumHeight(arrange(nullptr));
    widget()->update();
}

QString VariablesView::describe() const
{
    QStringList lines;
    for (const Variable &variable : m_variables)
        lines << variable.name + " = "
                     + (variable.length ? '[' + variable.values.join(", ") + ']'
                                        : variable.values.value(0));
    return lines.join('\n');
}

int VariablesView::arrange(QPainter *painter) const
{
    const QFontMetrics metrics(theme::codeFont(14));
    const int right = int(viewport()->width() / variablesScale()) - variablesMargin;
    QPoint at(variablesMargin, variablesMargin);
    const auto take = [&](int width, int keptFree = 0) {
        if (at.x() > variablesMargin && at.x() + width + keptFree > right)
            at = {variablesMargin, at.y() + variableRowHeight};
        const QRect area(at, QSize(std::min(width, right - at.x()), boxHeight));
        at.rx() += width + 2;
        return area;
    };
    const auto write = [&](const QString &text, const QFont &font, const QColor &colour,
                           int keptFree) {
        const QRect area = take(QFontMetrics(font).horizontalAdvance(text) + 4, keptFree);
        if (painter) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(area, Qt::AlignVCenter, text);
        }
    };
    const auto boxWidth = [&](const QString &value) {
        return std::max(boxHeight, metrics.horizontalAdvance(value) + 10);
    };

    if (m_variables.isEmpty())
        write(m_programIsTooLong ? tr("The program is too long for its variables to be shown.")
                                 : tr("No variables yet."),
              font(), theme::muted, 0);
    for (qsizetype v = 0; v < m_variables.size(); ++v) {
        const Variable &variable = m_variables[v];
        const bool startsLocals = variable.local && (v == 0 || !m_variables[v - 1].local);
        if (startsLocals) //: Stands before the local variables of the running function or loop.
            write(tr("Only in here:"), font(), theme::muted, right);
        write(variable.name, theme::codeFont(14), theme::link,
              variable.length && !startsLocals ? right : boxWidth(variable.values.value(0)));
        for (int i = 0; i < variable.values.size(); ++i) {
            const QRect box = take(boxWidth(variable.values[i]));
            if (painter)
                paintValue(*painter, box, variable.values[i], m_changes[v].contains(i),
                           variable.length ? i : -1);
        }
        if (variable.length
            && (variable.values.isEmpty() || *variable.length > variable.values.size()))
            write(variable.values.isEmpty() ? "[]" : QString("… (%1)").arg(*variable.length),
                  theme::codeFont(14), theme::muted, 0);
        at.rx() += variable.length && !variable.local ? right : 14;
    }
    return int((at.y() + variableRowHeight) * variablesScale());
}

bool VariablesView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == widget() && event->type() == QEvent::Resize)
        widget()->setMinimumHeight(arrange(nullptr));
    if (watched != widget() || event->type() != QEvent::Paint)
        return QScrollArea::eventFilter(watched, event);
    QPainter painter(widget());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(variablesScale(), variablesScale());
    arrange(&painter);
    return true;
}

} // namespace snake
