#include "common/savenotice.h"

#include "common/filedialogs.h"
#include "common/widgets.h"

#include <QBoxLayout>

#include <QMessageBox>

namespace snake {

SaveNotice::SaveNotice(WorkStore &store, Settings &settings) : m_store(store), m_settings(settings)
{
    setRole(this, "bar");
    QLabel *text = makeLabel({}, "notice");
    text->setObjectName("notice");
    text->setWordWrap(true);
    QPushButton *elsewhere =
        makeButton("saveElsewhere", "download", [] { return tr("Save somewhere else…"); });
    QPushButton *onlyHere =
        makeButton("saveOnlyHere", "", [] { return tr("Stop using that folder"); });
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    layout->addWidget(elsewhere);
    layout->addWidget(onlyHere);

    const auto present = [=, this, &store, &settings] {
        // Whoever has chosen another folder has been told that the computer's own fails.
        const bool tellsOfSettings = store.notice().isEmpty() && store.places().chosen().isEmpty();
        text->setText(tellsOfSettings ? settings.trouble() : store.notice());
        elsewhere->setVisible(store.cannotSave());
        onlyHere->setVisible(!store.cannotSave() && store.missesChosenFolder());
        const bool hasButton = !elsewhere->isHidden() || !onlyHere->isHidden();
        layout->setContentsMargins(0, 0, hasButton ? layout->spacing() : 0, 0);
        setHidden(text->text().isEmpty());
    };
    onLanguage(this, [this, present] {
        // Showing a widget that has no parent yet would open a window.
        if (parent())
            present();
        else
            hide();
    });
    connect(&store, &WorkStore::noticeChanged, this, present);
    connect(&settings, &Settings::troubleChanged, this, present);
    connect(onlyHere, &QPushButton::clicked, this, [this] { moveTo({}); });
    connect(elsewhere, &QPushButton::clicked, this, &SaveNotice::chooseFolder);
}

void SaveNotice::findWork()
{
    if (!chooseFolder())
        return;
    auto *done = new QMessageBox(
        QMessageBox::Information, {},
        tr("Pick your name to open any work that you have in %1. From now on, work is saved there "
           "too.")
            .arg(m_store.folder().path()),
        QMessageBox::Ok, window());
    done->setTextFormat(Qt::PlainText);
    done->setAttribute(Qt::WA_DeleteOnClose);
    done->open();
}

bool SaveNotice::chooseFolder()
{
    const QString folder =
        askForFolder(window(), tr("Choose a folder for your work, such as one on a USB stick"));
    if (!folder.isEmpty())
        moveTo(folder);
    return !folder.isEmpty();
}

void SaveNotice::moveTo(const QString &folder)
{
    // First, or the work would take the room that the settings give up for this.
    m_settings.setWorkPlaces(m_store.places().choosing(folder));
    m_store.moveTo(folder);
    emit workMoved();
}

} // namespace snake
