#include "freeplay/rulesform.h"

#include "common/widgets.h"

#include <QFormLayout>

namespace snake {
namespace {

QSpinBox *makeNumberBox(const QString &name, int maximum, int step)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, maximum);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    box->setContextMenuPolicy(Qt::NoContextMenu);
    box->setMinimumHeight(28);
    return box;
}

} // namespace

RulesForm::RulesForm()
    : m_width(makeNumberBox("width", 999, 1)), m_height(makeNumberBox("height", 999, 1)),
      m_pace(makeNumberBox("pace", 9999, 50)), m_refusal(makeLabel({}, "problem"))
{
    m_pace->setSuffix(" ms");
    m_growth->addItems({"", "", ""});
    m_growth->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_walls->setObjectName("walls");
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    auto *reset = makeButton("usualRules", "undo", [] { return tr("Usual rules"); });
    onLanguage(this, [this] {
        m_growth->setItemText(int(game::Growth::AtOnce), tr("at once"));
        m_growth->setItemText(int(game::Growth::NextMove), tr("on the next move"));
        m_growth->setItemText(int(game::Growth::Never), tr("never"));
        m_walls->setText(tr("Walls at the edges"));
        m_speedsUp->setText(tr("Faster and faster"));
    });

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addRow = [form](const Text &text, QWidget *field) {
        QLabel *label = makeLabel(text);
        label->setBuddy(field);
        form->addRow(label, field);
    };
    addRow([] { return tr("Width"); }, m_width);
    addRow([] { return tr("Height"); }, m_height);
    addRow([] { return tr("Time for a move"); }, m_pace);
    //: Followed by "at once", "on the next move" or "never".
    addRow([] { return tr("The snake grows"); }, m_growth);
    form->addRow(m_walls);
    form->addRow(m_speedsUp);
    form->addRow(reset);
    form->addRow(m_refusal);
    m_refusal->hide();

    for (QSpinBox *box : {m_width, m_height, m_pace})
        connect(box, &QSpinBox::valueChanged, this, &RulesForm::changed);
    for (QCheckBox *box : {m_walls, m_speedsUp})
        connect(box, &QCheckBox::toggled, this, &RulesForm::changed);
    connect(m_growth, &QComboBox::currentIndexChanged, this, &RulesForm::changed);
    connect(reset, &QPushButton::clicked, this, &RulesForm::resetChosen);
}

void RulesForm::setRules(const OwnRules &rules)
{
    const QSignalBlocker quiet(this);
    m_width->setValue(rules.width);
    m_height->setValue(rules.height);
    m_walls->setChecked(rules.walls);
    m_pace->setValue(rules.startMs);
    m_speedsUp->setChecked(rules.speedsUp);
    m_growth->setCurrentIndex(int(rules.growth));
}

OwnRules RulesForm::rules() const
{
    return {m_width->value(), m_height->value(),       m_walls->isChecked(),
            m_pace->value(),  m_speedsUp->isChecked(), game::Growth(m_growth->currentIndex())};
}

void RulesForm::showRefusal(const QString &reason)
{
    m_refusal->setText(reason);
    m_refusal->setVisible(!reason.isEmpty());
}

} // namespace snake
