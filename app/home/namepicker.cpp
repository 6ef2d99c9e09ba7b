#include "home/namepicker.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "workfolder.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace snake {
namespace {

QComboBox *makeNameBox(const QString &name, const Text &label)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    setRole(box, "name");
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    // Completing would turn a new pupil called Ann into the Anna who was here before.
    box->setCompleter(nullptr);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->lineEdit()->setMaxLength(WorkFolder::longestName);
    QPalette colours = box->lineEdit()->palette();
    colours.setColor(QPalette::PlaceholderText, theme::night.lighter(220));
    box->lineEdit()->setPalette(colours);
    onLanguage(box, [box, label] {
        box->lineEdit()->setPlaceholderText(label());
        box->setAccessibleName(label());
    });
    return box;
}

} // namespace

NamePicker::NamePicker()
    : m_first(makeNameBox("name", [] { return tr("Your name"); })),
      m_second(makeNameBox("partner", [] { return tr("Your partner's name"); })),
      m_pair(makeButton(
          "pair", "", [] { return tr("Work in a pair"); }, "onDark"))
{
    m_pair->setCheckable(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_first, 1);
    layout->addWidget(m_second, 1);
    layout->addWidget(m_pair);
    m_second->hide();
    connect(m_pair, &QPushButton::toggled, m_second, &QWidget::setVisible);
    connect(m_pair, &QPushButton::clicked, this, [this](bool two) {
        (two ? m_second : m_first)->setFocus();
        emit changed();
    });
    for (QComboBox *box : {m_first, m_second}) {
        connect(box, &QComboBox::activated, this, &NamePicker::changed);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &NamePicker::changed);
    }
}

void NamePicker::setNames(const QStringList &chosen, const QStringList &known)
{
    for (QComboBox *box : {m_first, m_second}) {
        box->clear();
        box->addItems(known);
        box->setCurrentIndex(-1);
        box->setEditText(chosen.value(box == m_first ? 0 : 1));
    }
    m_pair->setChecked(chosen.size() > 1);
}

QStringList NamePicker::names() const
{
    return WorkFolder::tidied(
        {m_first->currentText(), m_pair->isChecked() ? m_second->currentText() : QString()});
}

} // namespace snake
