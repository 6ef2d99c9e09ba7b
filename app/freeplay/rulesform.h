#pragma once

#include "ownrules.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace snake {

/// Lets a pupil change a rule set.
class RulesForm : public QWidget
{
    Q_OBJECT

public:
    RulesForm();

    void setRules(const OwnRules &rules);
    [[nodiscard]] OwnRules rules() const;
    /// Why the rules cannot be played; empty if they can.
    void showRefusal(const QString &reason);

signals:
    void changed();
    void resetChosen();

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_pace;
    QComboBox *m_growth = new QComboBox;
    QCheckBox *m_walls = new QCheckBox;
    QCheckBox *m_speedsUp = new QCheckBox;
    QLabel *m_refusal;
};

} // namespace snake
