#pragma once

#include "backgroundreviewer.h"
#include "common/card.h"
#include "notebook.h"
#include "verdict.h"

#include <QTimer>

namespace snake {

class CodeEditor;
class CodeMenu;
class FindBar;
class MessageStrip;
class ModeSwitch;
class PuzzleView;
class ShownChange;
class CodeView;
class VariablesView;

/// The middle panel: the code of the open step, in one of the three ways, and what is said of it.
/// Every change goes straight into the notebook.
class CodePanel : public Card
{
    Q_OBJECT

public:
    explicit CodePanel(Notebook &notebook);

    void open(Place place, Mode mode);
    /// Nothing while a puzzle has empty gaps.
    [[nodiscard]] std::optional<QString> program() const;
    void takeKeyboard();
    void setZoom(int steps);

    /// Nothing says that the program now runs.
    void showProblem(const std::optional<Diagnostic> &problem, bool patiently);
    /// The line belongs to the code as it last compiled, so it is not shown after a later edit.
    void showRunningLine(int line);
    [[nodiscard]] QList<int> breakpoints() const;
    [[nodiscard]] VariablesView *variables() const { return m_variables; }
    void showChecking();
    void showVerdict(const Verdict &verdict);

signals:
    void modeChosen(snake::Mode mode);
    /// At once, on every change.
    void changed();
    /// When the typing has paused.
    void edited();
    void breakpointsChanged();
    void checkChosen();
    void hintChosen();
    void zoomChosen(int steps);

protected:
    void fitToWidth(int available) override;

private:
    void layOut();
    void fitFooter(int available);
    void connectMenu();
    /// The editor, or the puzzle's code.
    [[nodiscard]] CodeView *view() const;
    void noteEdit();
    void announceEdit();
    void forgetReview();
    void replace(const QString &code);
    void reset();
    void showMe();
    void updateButtons();

    Notebook &m_notebook;
    Place m_place;
    Mode m_mode = Mode::Watch;
    /// The code as last noted, and as last announced by `edited`.
    QString m_noted;
    QString m_announced;
    bool m_loading = false;
    bool m_runIsOfThisCode = true;
    /// A verdict or a notice, which a run that goes well does not clear.
    bool m_messageStays = false;
    QTimer m_typingPause;
    BackgroundReviewer m_reviewer;

    CodeEditor *m_editor;
    PuzzleView *m_puzzle;
    ShownChange *m_shown;
    FindBar *m_find;
    MessageStrip *m_message;
    ModeSwitch *m_modes;
    CodeMenu *m_menu;
    QHBoxLayout *m_footer = new QHBoxLayout;
    QHBoxLayout *m_helpButtons = new QHBoxLayout;
    VariablesView *m_variables;
    QWidget *m_brackets;
    QPushButton *m_reset;
    QPushButton *m_takeHome;
    QPushButton *m_hint;
    QPushButton *m_showMe;
    QPushButton *m_check;
};

} // namespace snake
