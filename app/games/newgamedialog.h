#pragma once

#include "common/outcomelabel.h"
#include "courseshelf.h"
#include "editor/programfiles.h"
#include "owngames.h"

#include <QButtonGroup>
#include <QDialog>
#include <QLineEdit>

namespace snake {

struct Board;

/// Asks for a new game's board, what it begins from and its name, and makes it.
class NewGameDialog : public QDialog
{
    Q_OBJECT

public:
    /// A game on a board with blocks begins in `form`, unless it comes from a course.
    NewGameDialog(WorkStore &store, const CourseShelf &shelf, CodeForm form, QWidget *parent);

signals:
    void created(const QString &id);

private:
    enum Start { Blank, Finished, File };

    [[nodiscard]] QLayout *makeBoardRow();
    [[nodiscard]] QLayout *makeStartRow();
    [[nodiscard]] const Board &board() const;
    void chooseBoard(const Board &board);
    /// Of those on the chosen board, the one that was open last. Null if none is finished.
    [[nodiscard]] std::shared_ptr<const Course> finishedCourse() const;
    void showChoice();
    void chooseFile();
    void create();

    WorkStore &m_store;
    const CourseShelf &m_shelf;
    CodeForm m_form;
    QButtonGroup m_boards;
    QButtonGroup m_starts;
    QLineEdit *m_name = new QLineEdit;
    QLabel *m_note;
    OutcomeLabel *m_problem = new OutcomeLabel("newGameProblem");
    OpenedProgram m_file;
};

} // namespace snake
