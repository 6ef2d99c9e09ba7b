#include "teacher/class/classquestions.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace snake {
namespace {

QMessageBox *plainMessage(QWidget *parent, QMessageBox::Icon icon, const QString &title,
                          const QString &text)
{
    auto *box = new QMessageBox(icon, title, text, QMessageBox::NoButton, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    return box;
}

void deleteIfSure(CurrentClass &current, const QString &action, const QString &question,
                  const std::function<Result<Roster>(const ClassFolder &)> &job,
                  OutcomeLabel *outcome)
{
    QMessageBox *box = plainMessage(outcome, QMessageBox::Warning, action, question);
    QPushButton *yes = box->addButton(action, QMessageBox::DestructiveRole);
    //: The answer that deletes nothing.
    QPushButton *no = box->addButton(ClassQuestions::tr("Keep"), QMessageBox::RejectRole);
    yes->setObjectName("confirmDelete");
    no->setObjectName("cancelDelete");
    box->setDefaultButton(no);
    // The question is about this class, and no other.
    QObject::connect(&current, &CurrentClass::switched, box, &QWidget::close);
    QObject::connect(yes, &QPushButton::clicked, outcome, [&current, job, outcome] {
        outcome->sayWaiting();
        current.edit(job, outcome, [outcome](const auto &roster) { outcome->sayErrorOf(roster); });
    });
    box->open();
}

} // namespace

void ClassQuestions::deletePupil(CurrentClass &current, const Pupil &pupil, OutcomeLabel *outcome)
{
    deleteIfSure(
        current, tr("Delete the pupil"),
        tr("Delete %1 from the class, with all their programs, results and answers? This cannot be "
           "undone. A partner keeps what they did together.")
            .arg(pupil.name),
        [id = pupil.id](const ClassFolder &folder) { return folder.deletePupil(id); }, outcome);
}

void ClassQuestions::deleteClass(CurrentClass &current, OutcomeLabel *outcome)
{
    deleteIfSure(
        current, tr("Delete the class"),
        tr("Delete the class %1, with every pupil’s name, programs, results and answers? This "
           "cannot be undone.")
            .arg(current.name()),
        [](const ClassFolder &folder) { return folder.deleteClass(); }, outcome);
}

QString ClassQuestions::howToJoin()
{
    return tr("On each laptop, click “Join a class” on the first screen and choose the class "
              "folder. That is needed only once. Pupils then pick their name, and their work "
              "follows them to any laptop.");
}

void ClassQuestions::tellHowToJoin(QWidget *parent, const QString &folder)
{
    QMessageBox *box = plainMessage(
        parent, QMessageBox::Information, tr("How pupils join"),
        howToJoin() + "\n\n" + tr("The class folder is %1").arg(QDir::toNativeSeparators(folder)));
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace snake
