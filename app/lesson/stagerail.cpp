#include "lesson/stagerail.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "language.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>

namespace snake {
namespace {

constexpr int discCentreY = 23;
constexpr QColor stageAhead{0x1c, 0x72, 0x51};

/// A stage's disc on the rail.
class StageButton : public QAbstractButton
{
public:
    explicit StageButton(const QString &stageId) : m_icon("stage-" + stageId)
    {
        setObjectName("stage-" + stageId);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFont(theme::headingFont(14));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setBehind(bool behind) { m_behind = behind; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max(56, fontMetrics().horizontalAdvance(text()) + 12), 64};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF centre(width() / 2.0, discCentreY);
        const int radius = isChecked() ? 21 : 17;
        painter.setPen(hasFocus() || underMouse() ? QPen(theme::white, 3) : Qt::NoPen);
        painter.setBrush(isChecked() ? theme::sun : m_behind ? theme::lime : stageAhead);
        painter.drawEllipse(centre, radius, radius);
        theme::icon(m_icon, isChecked() || m_behind ? theme::forest : theme::white)
            .paint(&painter, QRect(centre.toPoint() - QPoint(11, 11), QSize(22, 22)));
        painter.setPen(isChecked() ? theme::sun : theme::white);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, text());
    }

private:
    QString m_icon;
    bool m_behind = false;
};

} // namespace

StageRail::StageRail(const Course &course)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (int index = 0; index < course.stages.size(); ++index) {
        auto *button = new StageButton(course.stages[index].id);
        onLanguage(button, [button, texts = course.stages[index].texts] {
            button->setText(texts.in(currentLanguage()).title);
        });
        connect(button, &QAbstractButton::clicked, this,
                [this, index] { emit stageChosen(index); });
        layout->addWidget(button, 1);
        m_buttons << button;
    }
}

void StageRail::setCurrent(int stage)
{
    m_current = stage;
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setChecked(index == stage);
        static_cast<StageButton *>(m_buttons[index])->setBehind(index < stage);
    }
    update();
}

void StageRail::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 1; index < m_buttons.size(); ++index) {
        const QPointF from(m_buttons[index - 1]->geometry().center().x(), discCentreY);
        const QPointF to(m_buttons[index]->geometry().center().x(), discCentreY);
        const QPointF bend((to.x() - from.x()) / 2, 26);
        QPainterPath body(from);
        body.cubicTo(from + bend, to - bend, to);
        painter.strokePath(body, index <= m_current
                                     ? QPen(theme::lime, 11)
                                     : QPen(stageAhead, 5, Qt::DotLine, Qt::RoundCap));
    }
}

} // namespace snake
