#pragma once

#include "common/outcomelabel.h"
#include "teacher/class/currentclass.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

namespace snake {

/// Renames the class, and adds, renames and deletes pupils. Each change is saved at once.
class RosterDialog : public QDialog
{
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    RosterDialog(CurrentClass &current, QWidget *parent);

private:
    void listPupils();
    [[nodiscard]] Pupil chosen() const { return m_pupils.value(m_list->currentRow()); }
    void save(const std::function<Result<Roster>(const ClassFolder &)> &job);

    CurrentClass &m_current;
    QList<Pupil> m_pupils;
    QListWidget *m_list = new QListWidget;
    OutcomeLabel *m_outcome = new OutcomeLabel("rosterOutcome");
};

} // namespace snake
