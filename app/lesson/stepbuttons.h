#pragma once

#include "notebook.h"

#include <QPushButton>

namespace snake {

/// A numbered button for each step of the open stage, green once it has passed, and a star for
/// the stage's extras.
class StepButtons : public QWidget
{
    Q_OBJECT

public:
    explicit StepButtons(const Notebook &notebook);

    void setPlace(Place place);

signals:
    void placeChosen(snake::Place place);

private:
    void fillExtrasMenu();

    const Notebook &m_notebook;
    Place m_place;
    QList<QPushButton *> m_buttons;
    QPushButton *m_extras;
};

} // namespace snake
