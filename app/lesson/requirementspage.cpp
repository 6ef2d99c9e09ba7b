#include "lesson/requirementspage.h"

#include "buttonnames.h"
#include "common/choicebutton.h"
#include "common/fittingscroll.h"
#include "common/theme.h"
#include "common/widgets.h"
#include "language.h"

namespace snake {
namespace {

using RequirementState = RequirementList::State;

QVBoxLayout *addColumn(QBoxLayout *row, const Text &title, int stretch)
{
    auto *card = new QFrame;
    setRole(card, "card");
    QLabel *heading = makeLabel(title);
    heading->setFont(theme::headingFont(24));
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(24, 18, 24, 20);
    column->setSpacing(10);
    column->addWidget(heading);
    row->addWidget(card, stretch);
    return column;
}

} // namespace

RequirementsPage::RequirementsPage(Notebook &notebook)
    : m_course(notebook.course()), m_requirements(notebook), m_count(makeLabel({}, "caption")),
      m_sentence(makeLabel({}, "note")), m_task(makeLabel()), m_feedback(makeLabel({}, "problem")),
      m_close(makeButton(
          "closeRequirements", "right", [] { return tr("To the lesson"); }, "primary"))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 10, 10, 10);
    row->setSpacing(10);
    QVBoxLayout *exercise = addColumn(
        row, [] { return tr("What must your game do?"); }, 6);
    QLabel *why = makeLabel([] {
        return tr("Programmers agree on the rules before they write any code. Each rule is called "
                  "a requirement.");
    });
    m_sentence->setObjectName("requirement");
    m_feedback->setObjectName("requirementFeedback");
    for (QLabel *label : {why, m_count, m_feedback})
        makeReadable(label);
    makeReadable(m_sentence, 22);
    makeReadable(m_task, 17);
    auto *content = new QVBoxLayout;
    content->addWidget(why);
    content->addSpacing(12);
    content->addWidget(m_count);
    content->addWidget(m_sentence);
    content->addWidget(m_task);
    content->addLayout(m_choices);
    content->addWidget(m_feedback);
    exercise->addWidget(new FittingScroll(content));
    exercise->addStretch();
    m_close->setLayoutDirection(Qt::RightToLeft); // Puts the arrow after the word.
    exercise->addWidget(m_close);

    m_list->setObjectName("requirementList");
    setRole(m_list, "list");
    m_list->setWordWrap(true);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({22, 22});
    onLook(m_list, [this] { m_list->setFont(theme::readingFont(16 + 2 * theme::look().zoom)); });
    addColumn(
        row, [] { return buttonName("requirements"); }, 5)
        ->addWidget(m_list, 1);

    connect(m_close, &QPushButton::clicked, this, &RequirementsPage::closed);
    onLanguage(this, [this] { present(); });
}

void RequirementsPage::open()
{
    present();
    (m_choices->isEmpty() ? m_close : m_choices->itemAt(0)->widget())->setFocus();
}

void RequirementsPage::present()
{
    while (const std::unique_ptr<QLayoutItem> item{m_choices->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_feedback->hide();
    presentList();
    const auto open = m_requirements.open();
    m_count->setVisible(open.has_value());
    setRole(m_sentence, open ? "note" : "success");
    if (!open) {
        m_sentence->setText(tr("Your list is ready!"));
        m_task->setText(tr("A requirement gets its tick when a step proves that it works."));
        return;
    }
    const auto entries = m_requirements.entries();
    const auto agreed = std::ranges::count_if(
        entries, [](const auto &entry) { return entry.state >= RequirementState::Agreed; });
    m_count->setText(open->requirement.isChange
                         ? tr("A new requirement has arrived")
                         : tr("Requirement %1 of %2").arg(agreed + 1).arg(entries.size()));
    const bool completed = open->state != RequirementState::Incomplete;
    m_sentence->setText(sentence(open->requirement, completed));
    completed ? offerStages(open->requirement) : offerEndings(open->requirement);
}

void RequirementsPage::presentList()
{
    m_list->setAccessibleName(buttonName("requirements"));
    m_list->clear();
    for (const auto &[requirement, state] : m_requirements.entries()) {
        if (state < RequirementState::Agreed) {
            new QListWidgetItem("…", m_list);
            continue;
        }
        const bool proved = state == RequirementState::Proved;
        const QString text = stageTitle(requirement.stage) + ": " + sentence(requirement, true);
        auto *item = new QListWidgetItem(proved ? theme::icon("tick", theme::green)
                                                : theme::icon("stage-" + requirement.stage),
                                         text, m_list);
        item->setData(Qt::AccessibleTextRole, proved ? text + " ✓" : text);
    }
}

void RequirementsPage::offerEndings(const Requirement &requirement)
{
    m_task->setText(tr("Which words belong in the gap?"));
    for (const Question::Choice &choice : Question::about(m_course, requirement).choices) {
        auto *button = new ChoiceButton(choice.id, choice.text);
        button->setMinimumHeight(46);
        connect(button, &QPushButton::clicked, this, [this, button, requirement, id = choice.id] {
            takeAnswer(button, m_requirements.complete(requirement, id));
        });
        m_choices->addWidget(button, m_choices->count(), 0, 1, 3);
        button->show();
    }
}

void RequirementsPage::offerStages(const Requirement &requirement)
{
    m_task->setText(tr("In which stage will you build that?"));
    for (const Stage &stage : m_course.stages) {
        QPushButton *button = makeButton("sort-" + stage.id, "stage-" + stage.id, {});
        button->setText(literalLabel(stageTitle(stage.id)));
        button->setMinimumHeight(46);
        connect(button, &QPushButton::clicked, this, [this, button, requirement, id = stage.id] {
            takeAnswer(button, m_requirements.sort(requirement, id));
        });
        m_choices->addWidget(button, m_choices->count() / 3, m_choices->count() % 3);
        button->show();
    }
}

void RequirementsPage::takeAnswer(QPushButton *button, bool right)
{
    if (right) {
        open();
        return;
    }
    button->setEnabled(false);
    m_feedback->setText(tr("Not quite. Try another one."));
    m_feedback->show();
}

QString RequirementsPage::sentence(const Requirement &requirement, bool completed) const
{
    const Question question = Question::about(m_course, requirement);
    return completed ? question.withGapFilled() : question.text;
}

QString RequirementsPage::stageTitle(const QString &id) const
{
    return m_course.stages[m_course.find(id).value_or(Place()).stage]
        .texts.in(currentLanguage())
        .title;
}

} // namespace snake
