#pragma once

#include "report.h"

#include <QTableWidget>

namespace snake {

/// Pupils by stages, a sign and a colour in each cell. The rows are in the order of the class list.
class ResultTable : public QTableWidget
{
    Q_OBJECT

public:
    ResultTable();

    void present(const ClassWork &all, const Course &course);
    [[nodiscard]] static QWidget *makeLegend();
};

} // namespace snake
