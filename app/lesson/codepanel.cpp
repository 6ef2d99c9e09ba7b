#include "lesson/codepanel.h"

#include "buttonnames.h"
#include "common/theme.h"
#include "editor/bracketbar.h"
#include "editor/codeeditor.h"
#include "editor/findbar.h"
#include "editor/morechanges.h"
#include "editor/programfiles.h"
#include "inspect/variablesview.h"
#include "language.h"
#include "lesson/codemenu.h"
#include "lesson/historydialog.h"
#include "lesson/messagestrip.h"
#include "lesson/modeswitch.h"
#include "lesson/shownchange.h"
#include "puzzle/gapview.h"
#include "puzzle/puzzleview.h"
#include "takehome/takehomedialog.h"

#include <QShortcut>

namespace snake {
namespace {

constexpr int typingPauseMs = 350;

} // namespace

CodePanel::CodePanel(Notebook &notebook)
    : Card(
        "codePanel", "code", [] { return tr("Code"); }, 412),
      m_notebook(notebook), m_editor(new CodeEditor(notebook.course().board)),
      m_puzzle(new PuzzleView), m_shown(new ShownChange), m_find(new FindBar(m_editor)),
      m_message(new MessageStrip(m_editor)), m_modes(new ModeSwitch), m_menu(new CodeMenu(this)),
      m_variables(new VariablesView), m_brackets(makeBracketBar(m_editor)),
      m_reset(makeButton(
          "reset", "", [] { return buttonName("reset"); }, "link")),
      m_takeHome(makeButton("takeHome", "download", {})),
      m_hint(makeButton("hint", "bulb", [] { return buttonName("hint"); })),
      m_showMe(makeButton("showMe", "", [] { return buttonName("show-me"); })),
      m_check(makeButton(
          "check", "tick", [] { return buttonName("check"); }, "sunny"))
{
    layOut();
    connectMenu();
    onLanguage(this, [this] {
        m_editor->setAccessibleName(tr("Code"));
        m_editor->setAccessibleDescription(tr("The Escape key leaves the code."));
        m_editor->setPlaceholderText(tr("Type your program here."));
    });

    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, &CodePanel::announceEdit);
    connect(&m_reviewer, &BackgroundReviewer::reviewed, m_message, &MessageStrip::setRefusal);
    connect(m_editor, &CodeEditor::textChanged, this, &CodePanel::noteEdit);
    for (CodeView *code : std::initializer_list<CodeView *>{m_editor, m_puzzle->gaps()}) {
        code->allowBreakpoints();
        connect(code, &CodeView::breakpointsChanged, this, &CodePanel::breakpointsChanged);
    }
    connect(m_puzzle, &PuzzleView::changed, this, &CodePanel::noteEdit);
    connect(m_editor, &CodeEditor::refusedTooLarge, this,
            [this] { showProblem(Diagnostic{Problem::TooLarge}, false); });
    connect(m_modes, &ModeSwitch::modeChosen, this, &CodePanel::modeChosen);
    connect(m_reset, &QPushButton::clicked, this, &CodePanel::reset);
    connect(m_takeHome, &QPushButton::clicked, this, [this] {
        if (const std::optional<QString> source = program())
            (new TakeHomeDialog(m_notebook.course().board, *source, this))->open();
    });
    connect(m_showMe, &QPushButton::clicked, this, &CodePanel::showMe);
    connect(m_check, &QPushButton::clicked, this, &CodePanel::checkChosen);
    connect(m_hint, &QPushButton::clicked, this, [this] {
        m_notebook.takeHint(m_place);
        updateButtons();
        emit hintChosen();
    });
    connect(m_shown, &ShownChange::useChosen, this, [this] {
        m_shown->hide();
        replace(m_notebook.course().step(m_place).program);
    });
    new QShortcut(Qt::CTRL | Qt::Key_Return, m_check, m_check, &QPushButton::click);
}

void CodePanel::layOut()
{
    header()->addWidget(m_modes);
    header()->addStretch();
    header()->addWidget(m_reset);
    header()->addWidget(m_menu->button());
    m_helpButtons->addStretch();
    for (QPushButton *button : {m_hint, m_showMe, m_check})
        m_helpButtons->addWidget(button);
    m_footer->setSpacing(4);
    auto *tools = new QHBoxLayout;
    tools->addWidget(m_brackets);
    tools->addWidget(m_takeHome);
    tools->addStretch();
    m_footer->addLayout(tools);
    m_footer->addLayout(m_helpButtons, 1);
    body()->addWidget(m_shown, 1);
    body()->addWidget(m_find);
    body()->addWidget(m_editor, 1);
    body()->addWidget(m_puzzle, 1);
    body()->addWidget(m_variables);
    body()->addWidget(m_message);
    body()->addLayout(m_footer);
    addMoreChangesButtons(m_editor);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_shown, m_find, m_puzzle, m_variables, m_message})
        widget->hide();
}

void CodePanel::fitToWidth(int available)
{
    constexpr int menuAndFoldWidth = 100;
    const QString reset = buttonName("reset");
    const bool fitsWords = m_modes->sizeHint().width()
                               + m_reset->fontMetrics().horizontalAdvance(reset) + menuAndFoldWidth
                           <= available;
    if (m_reset->text() != (fitsWords ? reset : QString()) || m_reset->toolTip() != reset) {
        m_reset->setText(fitsWords ? reset : QString());
        m_reset->setIcon(fitsWords ? QIcon() : theme::icon("restart"));
        m_reset->setToolTip(reset);
        m_reset->setAccessibleName(reset);
    }
    Card::fitToWidth(available);
    fitFooter(available);
}

void CodePanel::fitFooter(int available)
{
    constexpr int iconButtonWidth = 56;
    const QString takeHome = buttonName("take-home");
    const int besideTools = available - iconButtonWidth - 2 * m_footer->spacing()
                            - (m_brackets->isHidden() ? 0 : m_brackets->sizeHint().width());
    const int besideAll = besideTools - m_helpButtons->minimumSize().width();
    const bool fitsOneRow = besideAll >= 0;
    const bool fitsWords = m_takeHome->fontMetrics().horizontalAdvance(takeHome)
                           <= (fitsOneRow ? besideAll : besideTools);
    m_takeHome->setText(fitsWords ? takeHome : QString());
    m_takeHome->setToolTip(takeHome);
    m_takeHome->setAccessibleName(takeHome);
    m_footer->setDirection(fitsOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void CodePanel::connectMenu()
{
    const Board board = boardCalled(m_notebook.course().board);
    const auto report = [this](const QString &text, const char *role) {
        m_message->showMessage([text] { return text; }, role);
    };
    connect(m_menu, &CodeMenu::findChosen, m_find, &FindBar::open);
    connect(m_menu, &CodeMenu::zoomChosen, this, &CodePanel::zoomChosen);
    connect(m_menu, &CodeMenu::historyChosen, this, [this] {
        auto *dialog = new HistoryDialog(m_notebook, this);
        connect(dialog, &HistoryDialog::versionChosen, this, &CodePanel::replace);
        dialog->open();
    });
    connect(m_menu, &CodeMenu::openChosen, this, [=, this] {
        if (const auto opened = openProgramFile(this, board))
            *opened ? replace(**opened) : report(opened->error().message, "problem");
    });
    connect(m_menu, &CodeMenu::saveChosen, this, [=, this] {
        if (const auto saved = saveProgramFile(this, board,
                                               m_mode == Mode::Puzzle ? m_puzzle->puzzle().program()
                                                                      : m_editor->code()))
            *saved ? report(tr("Saved as %1.").arg(**saved), "success")
                   : report(saved->error().message, "problem");
    });
}

void CodePanel::open(Place place, Mode mode)
{
    const Course &course = m_notebook.course();
    const Step &step = course.step(place);
    const QString code = m_notebook.code(place, mode);
    // Within a stage, Build goes on in the same text, with its cursor and its undo.
    const bool goesOn =
        mode == Mode::Build
        && m_notebook.bufferKey(place, mode) == m_notebook.bufferKey(m_place, m_mode)
        && code == m_editor->code();
    m_place = place;
    m_mode = mode;
    m_noted = m_announced = code;
    m_modes->setMode(mode);
    m_menu->setEditable(mode != Mode::Puzzle);
    m_editor->setVisible(mode != Mode::Puzzle);
    m_puzzle->setVisible(mode == Mode::Puzzle);
    m_shown->hide();
    m_find->hide();
    if (!goesOn)
        forgetReview();
    m_message->clearMessage();

    m_loading = true;
    if (mode == Mode::Puzzle) {
        Puzzle puzzle(course.programBefore(place), step.program, step.decoy);
        puzzle.restore(code);
        m_puzzle->open(puzzle);
    } else if (!goesOn) {
        m_editor->setPlainText(code);
        m_editor->showChange(
            mode == Mode::Watch ? Change::between(course.programBefore(place), code) : Change());
    }
    m_loading = false;

    m_messageStays = mode == Mode::Build && m_notebook.leavesOwnCodeBehind(place);
    if (m_messageStays)
        m_message->showMessage(
            [] {
                return tr("You start here from the lesson's working program. Your own program is "
                          "still in the stage where you wrote it.");
            },
            "note");
    if (mode == Mode::Build && step.demonstrated && !m_notebook.record(place).passed)
        showMe();
    updateButtons();
}

std::optional<QString> CodePanel::program() const
{
    if (m_mode != Mode::Puzzle)
        return m_editor->code();
    return m_puzzle->puzzle().isComplete() ? std::optional(m_puzzle->puzzle().program())
                                           : std::nullopt;
}

void CodePanel::takeKeyboard()
{
    (m_mode == Mode::Puzzle ? static_cast<QWidget *>(m_puzzle) : m_editor)->setFocus();
}

void CodePanel::setZoom(int steps)
{
    for (CodeView *view :
         std::initializer_list<CodeView *>{m_editor, m_puzzle->gaps(), m_shown->view()})
        view->setZoom(steps);
}

CodeView *CodePanel::view() const
{
    return m_mode == Mode::Puzzle ? static_cast<CodeView *>(m_puzzle->gaps()) : m_editor;
}

void CodePanel::showRunningLine(int line)
{
    view()->showRunningLine(m_runIsOfThisCode ? line : 0);
}

QList<int> CodePanel::breakpoints() const
{
    return view()->breakpoints();
}

void CodePanel::noteEdit()
{
    const QString code = m_mode == Mode::Puzzle ? m_puzzle->puzzle().save() : m_editor->code();
    if (m_loading || code == m_noted)
        return;
    m_noted = code;
    m_notebook.setCode(m_place, m_mode, code);
    m_runIsOfThisCode = false;
    showRunningLine(0);
    forgetReview();
    if (std::exchange(m_messageStays, false) || m_mode == Mode::Puzzle)
        m_message->clearMessage();
    m_typingPause.start(m_mode == Mode::Puzzle ? 0 : typingPauseMs);
    updateButtons();
    emit changed();
}

void CodePanel::announceEdit()
{
    if (m_notebook.course().board == "microbit" && m_mode != Mode::Puzzle
        && m_noted != m_notebook.course().step(m_place).program)
        m_reviewer.review(m_noted);
    if (std::exchange(m_announced, m_noted) != m_noted)
        emit edited();
}

void CodePanel::forgetReview()
{
    m_reviewer.cancel();
    m_message->setRefusal(std::nullopt);
}

void CodePanel::replace(const QString &code)
{
    m_notebook.keepCode(m_place, m_mode);
    m_editor->replaceCode(code);
    m_editor->showChange({});
    m_editor->setFocus();
}

void CodePanel::reset()
{
    if (m_mode == Mode::Puzzle) {
        m_puzzle->clearGaps();
        return;
    }
    replace(m_notebook.original(m_place, m_mode));
    if (m_mode == Mode::Watch)
        m_editor->showChange(
            Change::between(m_notebook.course().programBefore(m_place), m_editor->code()));
}

void CodePanel::showMe()
{
    m_notebook.markShown(m_place);
    m_shown->open(m_notebook.course().programBefore(m_place),
                  m_notebook.course().step(m_place).program);
}

void CodePanel::updateButtons()
{
    const Course &course = m_notebook.course();
    const qsizetype hints = course.stepText(m_place, currentLanguage()).all("hint").size();
    m_reset->setEnabled(m_noted != m_notebook.original(m_place, m_mode));
    m_brackets->setVisible(m_mode != Mode::Puzzle);
    m_hint->setVisible(m_mode != Mode::Watch);
    m_hint->setEnabled(m_notebook.record(m_place).hints < hints);
    m_showMe->setVisible(m_mode == Mode::Build);
    m_check->setVisible(m_mode != Mode::Watch);
    m_check->setEnabled(m_mode != Mode::Puzzle || m_puzzle->puzzle().isComplete());
    m_takeHome->setEnabled(m_check->isEnabled());
}

void CodePanel::showProblem(const std::optional<Diagnostic> &problem, bool patiently)
{
    m_runIsOfThisCode |= !problem;
    if (m_messageStays && (!problem || problem->isWarning() || patiently))
        return;
    if (problem)
        m_message->showProblem(*problem, patiently);
    else
        m_message->clearMessage();
}

void CodePanel::showChecking()
{
    // The check covers the edit, and a run after it would take the playfield from the replay.
    m_announced = m_noted;
    m_messageStays = true;
    m_message->clearMessage();
    m_message->showMessage([] { return tr("Playing your program…"); }, "caption");
}

void CodePanel::showVerdict(const Verdict &verdict)
{
    m_messageStays = true;
    if (!verdict.failure) {
        const Course &course = m_notebook.course();
        const bool hasNext = !course.isExtra(m_place) && course.next(m_place).has_value();
        m_message->showMessage(
            [hasNext] {
                if (!hasNext)
                    return tr("It works. Well done!");
                //: %1 is the name of the Next button.
                return tr("It works! Press %1 when you are ready.").arg(buttonName("next"));
            },
            "success");
    } else if (verdict.failure->diagnostic) {
        m_message->showProblem(*verdict.failure->diagnostic, false);
    } else {
        m_message->showMessage(
            [failure = *verdict.failure, warning = verdict.warning] {
                return failure.message() + (warning ? '\n' + warning->fullMessage() : QString());
            },
            "problem");
        if (verdict.warning)
            m_editor->showProblem(verdict.warning->span, true);
    }
}

} // namespace snake
