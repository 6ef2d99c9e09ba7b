#pragma once

#include "moment.h"

#include <QScrollArea>

namespace snake {

/// The variables of a moment, as boxes. A list's boxes are numbered, and new values are yellow
/// and have a heavy frame.
class VariablesView : public QScrollArea
{
    Q_OBJECT

public:
    VariablesView();

    void present(const QList<Variable> &variables, bool programIsTooLong);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Gives the height that it needs. With no painter it only measures.
    int arrange(QPainter *painter) const;
    [[nodiscard]] QString describe() const;

    QList<Variable> m_variables;
    bool m_programIsTooLong = false;
    QList<QList<int>> m_changes;
};

} // namespace snake
