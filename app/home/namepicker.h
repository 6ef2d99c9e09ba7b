#pragma once

#include <QComboBox>
#include <QPushButton>

namespace snake {

/// A name, or two for a pair: typed, or picked from those who have worked at this computer.
class NamePicker : public QWidget
{
    Q_OBJECT

public:
    NamePicker();

    void setNames(const QStringList &chosen, const QStringList &known);
    [[nodiscard]] QStringList names() const;

signals:
    void changed();

private:
    QComboBox *m_first;
    QComboBox *m_second;
    QPushButton *m_pair;
};

} // namespace snake
