#include "teacher/class/classframe.h"

#include "common/filedialogs.h"
#include "common/theme.h"
#include "common/widgets.h"
#include "teacher/class/classquestions.h"
#include "teacher/class/namesdialog.h"
#include "teacher/class/seatwords.h"

namespace snake {

ClassFrame::ClassFrame(CurrentClass &current)
    : m_current(current), m_start(makeStart()), m_chooser(makeButton("chooseClass", "down", {})),
      m_restore(makeButton(
          "restoreList", "undo", [] { return tr("Restore the class list"); }, "primary"))
{
    auto *menu = new QMenu(m_chooser);
    m_chooser->setMenu(menu);
    m_chooser->setFont(theme::headingFont(17));
    m_header->addWidget(m_chooser);
    m_body->setContentsMargins({});
    m_body->setSpacing(8);
    m_body->addLayout(m_header);
    m_body->addWidget(m_notice);
    m_body->addWidget(m_restore, 0, Qt::AlignLeft);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->addWidget(m_start, 1, Qt::AlignHCenter);
    layout->addWidget(m_content, 1);
    layout->addWidget(m_outcome);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listClasses(menu); });
    connect(m_restore, &QPushButton::clicked, this, &ClassFrame::restoreList);
    connect(&current, &CurrentClass::switched, this, [this] { m_outcome->say({}); });
    connect(&current, &CurrentClass::overviewChanged, this, &ClassFrame::refresh);
    onLanguage(this, [this] { refresh(); });
}

QWidget *ClassFrame::makeStart()
{
    auto *card = new QWidget;
    setRole(card, "card");
    card->setFixedWidth(660);
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(32, 28, 32, 28);
    column->setSpacing(16);
    const auto addText = [column](const Text &text, const char *role = "") {
        QLabel *label = makeLabel(text, role);
        label->setWordWrap(true);
        column->addWidget(label);
        return label;
    };
    addText([] { return tr("See your whole class at a glance"); })->setFont(theme::headingFont(26));
    addText([] {
        return tr("See who needs help, steer the room, and get everyone’s results. All you need is "
                  "the pupils’ names and a folder that every laptop reaches. There are no accounts "
                  "or passwords.");
    });
    QPushButton *create = makeButton(
        "createClass", "people", [] { return tr("Create a class…"); }, "primary");
    QPushButton *open = makeButton("openClass", "folder", [] { return tr("Open a class…"); });
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(create);
    buttons->addWidget(open);
    buttons->addStretch();
    column->addLayout(buttons);
    addText(ClassQuestions::howToJoin, "note");
    connect(create, &QPushButton::clicked, this, &ClassFrame::createClass);
    connect(open, &QPushButton::clicked, this, &ClassFrame::openClass);

    // Centring the card itself would ignore the height that its wrapped texts need.
    auto *centred = new QWidget;
    auto *around = new QVBoxLayout(centred);
    around->addStretch();
    around->addWidget(card);
    around->addStretch();
    return centred;
}

void ClassFrame::listClasses(QMenu *menu)
{
    menu->clear();
    const QList<KnownClass> classes = m_current.known();
    for (const KnownClass &other : classes.mid(1)) {
        menu->addAction(literalLabel(other.name), this,
                        [this, other] { m_current.switchTo(other); });
    }
    menu->addSeparator();
    menu->addAction(tr("Create a class…"), this, &ClassFrame::createClass);
    menu->addAction(tr("Open a class…"), this, &ClassFrame::openClass);
    //: Takes the class off this computer's list.
    menu->addAction(tr("Close this class (nothing is deleted)"), &m_current, &CurrentClass::forget);
}

void ClassFrame::createClass()
{
    (new NamesDialog(m_current, NamesDialog::Purpose::CreateClass, this))->open();
}

void ClassFrame::openClass()
{
    const QString folder = askForFolder(this, tr("Choose the class folder"));
    if (folder.isEmpty())
        return;
    m_outcome->sayWaiting();
    m_current.open(folder, this, [this](const auto &roster) { m_outcome->sayErrorOf(roster); });
}

void ClassFrame::restoreList()
{
    const std::optional<Roster> copy = m_current.restorableList();
    if (!copy)
        return;
    m_outcome->sayWaiting();
    m_current.edit([copy](const ClassFolder &folder) { return folder.restore(*copy); }, this,
                   [this](const auto &roster) { m_outcome->sayErrorOf(roster); });
}

void ClassFrame::refresh()
{
    const TeacherDesk *desk = m_current.desk();
    m_start->setHidden(desk != nullptr);
    m_content->setHidden(desk == nullptr);
    if (!desk)
        return;
    m_chooser->setText(
        literalLabel(m_chooser->fontMetrics().elidedText(m_current.name(), Qt::ElideRight, 150)));
    m_chooser->setAccessibleName(tr("Class %1. Choose another class").arg(m_current.name()));
    const std::optional<Roster> copy = m_current.restorableList();
    m_restore->setVisible(copy.has_value());
    if (copy)
        m_notice->say(tr("The class list in %1 is missing or damaged. This computer has a copy "
                         "with %n pupil(s). Restoring it leaves the pupils’ work as it is.",
                         nullptr, int(copy->pupils.size()))
                          .arg(QDir::toNativeSeparators(m_current.folder())));
    else if (desk->isReady() || !desk->notice().isEmpty())
        m_notice->say(desk->notice());
    else
        m_notice->sayWaiting();
}

} // namespace snake
