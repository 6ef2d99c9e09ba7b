#include "games/newgamedialog.h"

#include "common/theme.h"
#include "common/widgets.h"
#include "gamestart.h"
#include "playfield/devices.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace snake {

NewGameDialog::NewGameDialog(WorkStore &store, const CourseShelf &shelf, CodeForm form,
                             QWidget *parent)
    : QDialog(parent), m_store(store), m_shelf(shelf), m_form(form),
      m_note(makeLabel({}, "caption"))
{
    setObjectName("newGameDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "page");
    setWindowTitle(tr("New game"));
    m_note->setObjectName("startNote");
    makeReadable(m_note);
    m_name->setObjectName("gameName");
    m_name->setMaxLength(OwnGame::longestName);
    m_name->setPlaceholderText(OwnGames(store).freeName({}));
    m_name->setAccessibleName(tr("The name of the game"));
    QPushButton *cancel = makeButton("cancelGame", "", [] { return tr("Cancel"); });
    QPushButton *make = makeButton(
        "makeGame", "", [] { return tr("Make the game"); }, "primary");
    make->setDefault(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(8);
    const auto ask = [layout](const QString &question) {
        QLabel *label = makeLabel([question] { return question; });
        label->setFont(theme::headingFont(18));
        layout->addWidget(label);
    };
    ask(tr("Where will your game run?"));
    layout->addLayout(makeBoardRow());
    ask(tr("What do you want to begin with?"));
    layout->addLayout(makeStartRow());
    layout->addWidget(m_note);
    ask(m_name->accessibleName());
    layout->addWidget(m_name);
    layout->addWidget(m_problem);
    layout->addStretch();
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(make);
    layout->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(make, &QPushButton::clicked, this, &NewGameDialog::create);
    connect(&m_boards, &QButtonGroup::idToggled, this, &NewGameDialog::showChoice);
    connect(&m_starts, &QButtonGroup::idToggled, this, &NewGameDialog::showChoice);
    connect(m_starts.button(File), &QPushButton::clicked, this, &NewGameDialog::chooseFile);
    chooseBoard(checkedBoard(shelf.course(store.work().course)->board));
    m_boards.checkedButton()->setFocus();
}

QLayout *NewGameDialog::makeBoardRow()
{
    constexpr QSize pictureSize{120, 80};
    auto *row = new QHBoxLayout;
    for (const Board &each : boards()) {
        auto *button = new QToolButton;
        button->setObjectName("board-" + each.id);
        button->setText(deviceOf(each).name());
        button->setIcon(pictureOfRules(each, each.id, 2 * pictureSize));
        button->setIconSize(pictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_boards.addButton(button, row->count());
        row->addWidget(button);
    }
    return row;
}

QLayout *NewGameDialog::makeStartRow()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](Start start, QPushButton *button) {
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setMinimumHeight(48);
        m_starts.addButton(button, start);
        row->addWidget(button);
    };
    add(Blank, makeButton("startBlank", "plus", [] { return tr("An empty program"); }));
    add(Finished, makeButton("startFinished", "star", [] { return tr("My finished Snake"); }));
    add(File, makeButton("startFile", "folder", [] { return tr("A file…"); }));
    m_starts.button(Blank)->setChecked(true);
    return row;
}

const Board &NewGameDialog::board() const
{
    return boards()[std::max(m_boards.checkedId(), 0)];
}

void NewGameDialog::chooseBoard(const Board &board)
{
    m_boards.button(int(&board - boards().data()))->setChecked(true);
}

std::shared_ptr<const Course> NewGameDialog::finishedCourse() const
{
    for (const QString &id :
         QStringList{m_store.work().course, m_shelf.classCourse()} + m_shelf.ids()) {
        std::shared_ptr<const Course> course = m_shelf.course(id);
        if (course->id == id && course->board == board().id
            && Notebook(*course, m_store).hasFinishedCourse())
            return course;
    }
    return nullptr;
}

void NewGameDialog::showChoice()
{
    const bool hasFinished = finishedCourse() != nullptr;
    m_starts.button(Finished)->setEnabled(hasFinished);
    if (!hasFinished && m_starts.checkedId() == Finished)
        m_starts.button(Blank)->setChecked(true);
    if (m_starts.checkedId() == File && !m_file.path.isEmpty())
        //: %1 is the name of a file.
        m_note->setText(
            tr("Your game begins as a copy of %1.").arg(QFileInfo(m_file.path).fileName()));
    else if (m_starts.checkedId() == Finished)
        m_note->setText(tr("You get a copy, so your Snake in the course stays as it is."));
    else
        m_note->setText(hasFinished ? QString()
                                    : tr("When you have finished this course, you can begin with "
                                         "your own Snake."));
}

void NewGameDialog::chooseFile()
{
    const std::optional<Result<OpenedProgram>> opened = openAnyProgram(this, board());
    if (opened)
        m_problem->sayErrorOf(*opened);
    if (!opened || !*opened) {
        if (m_file.path.isEmpty())
            m_starts.button(Blank)->setChecked(true);
        return;
    }
    const OpenedProgram &program = m_file = **opened;
    if (!m_name->isModified())
        m_name->setText(nameForGame(program.path));
    chooseBoard(*program.board);
    showChoice();
}

void NewGameDialog::create()
{
    ProgramFiles program{blankProgram(board())};
    CodeForm form = m_form;
    if (m_starts.checkedId() == File && !m_file.path.isEmpty()) {
        const Result<ProgramFiles> files = filesForBoard(m_file, board());
        if (!files)
            return m_problem->sayErrorOf(files);
        program = *files;
    } else if (const auto course = finishedCourse(); course && m_starts.checkedId() == Finished) {
        const Notebook notebook(*course, m_store);
        program.source = finishedGame(notebook);
        form = notebook.form().value_or(form);
    }
    const Result<QString> id = OwnGames(m_store).create(m_name->text(), board().id, program, form);
    if (!id)
        return m_problem->sayErrorOf(id);
    accept();
    emit created(*id);
}

} // namespace snake
