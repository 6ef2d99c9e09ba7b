#include "takehome/stepsview.h"

#include "common/theme.h"
#include "common/widgets.h"

#include <QGridLayout>

namespace snake {

QWidget *makeStepsView(const HomeGuide &guide)
{
    constexpr int stepTextWidth = 480;
    const auto paragraph = [](const QString &text, const char *role = "") {
        QLabel *label = makeLabel([text] { return text; }, role);
        label->setWordWrap(true);
        return label;
    };
    auto *view = new QWidget;
    auto *grid = new QGridLayout(view);
    grid->setContentsMargins(4, 4, 4, 12);
    grid->setSpacing(14);
    grid->setColumnMinimumWidth(1, stepTextWidth);
    grid->setColumnStretch(1, 1);

    QLabel *heading = paragraph(guide.heading);
    heading->setFont(theme::headingFont(22));
    grid->addWidget(heading, 0, 0, 1, 3);
    int row = 1;
    for (const QString &step : guide.steps) {
        QLabel *number = makeLabel([row] { return QString::number(row); }, "passedStep");
        number->setAlignment(Qt::AlignCenter);
        number->setStyleSheet("border-radius: 12px; font-weight: bold");
        grid->addWidget(number, row, 0);
        grid->addWidget(paragraph(step), row++, 1);
    }
    if (!guide.note.isEmpty())
        grid->addWidget(paragraph(guide.note, "caption"), row, 0, 1, 3);

    auto *mascot = new QLabel;
    mascot->setPixmap(QIcon(":/pictures/mascot.svg").pixmap(120, 120));
    grid->addWidget(mascot, 1, 2, row - 1, 1);
    return view;
}

} // namespace snake
