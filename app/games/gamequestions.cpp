#include "games/gamequestions.h"

#include "common/shortlist.h"
#include "owngame.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace snake {

void GameQuestions::askForName(QWidget *parent, const QString &name,
                               const std::function<void(const QString &)> &named)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setObjectName("renameGame");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The name of the game"));
    dialog->setLabelText(dialog->windowTitle());
    dialog->setTextValue(name);
    dialog->findChild<QLineEdit *>()->setMaxLength(OwnGame::longestName);
    dialog->resize(420, dialog->height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, named);
    dialog->open();
}

void GameQuestions::askToErase(QWidget *parent, const QString &name,
                               const std::function<void()> &erase)
{
    //: %1 is the name of a game, a picture or a sound.
    askToLose(parent, tr("Do you want to erase “%1” for good?").arg(name), eraseForGood(), erase);
}

void GameQuestions::askToReplace(QWidget *parent, const QStringList &names,
                                 const std::function<void()> &replace)
{
    if (names.isEmpty())
        return replace();
    constexpr int mostNames = 8;
    //: %1 is a list of the names of pictures or sounds.
    const QString question =
        tr("Your game already has other files with these names: %1. Do you want to replace them?");
    askToLose(parent, question.arg(shortList(names, mostNames)), tr("Replace"), replace);
}

void GameQuestions::askToLose(QWidget *parent, const QString &question, const QString &answer,
                              const std::function<void()> &act)
{
    auto *box = new QMessageBox(QMessageBox::Warning, answer,
                                question + "\n\n" + tr("This cannot be undone."), {}, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *yes = box->addButton(answer, QMessageBox::DestructiveRole);
    yes->setObjectName("confirmErase");
    //: The answer that deletes nothing.
    box->setDefaultButton(box->addButton(tr("Keep"), QMessageBox::RejectRole));
    QObject::connect(yes, &QPushButton::clicked, parent, act);
    box->open();
}

} // namespace snake
