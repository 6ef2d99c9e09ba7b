#include "common/savenotice.h"

#include "common/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace snake {

SaveNotice::SaveNotice(WorkStore &store, Settings &settings)
{
    setRole(this, "bar");
    QLabel *text = makeLabel({}, "notice");
    text->setObjectName("notice");
    text->setWordWrap(true);
    QPushButton *elsewhere =
        makeButton("saveElsewhere", "download", [] { return tr("Save somewhere else…"); });
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    layout->addWidget(elsewhere);

    const auto present = [=, this, &store] {
        text->setText(store.notice());
        elsewhere->setVisible(store.cannotSave());
        layout->setContentsMargins(0, 0, store.cannotSave() ? layout->spacing() : 0, 0);
        setHidden(text->text().isEmpty());
    };
    onLanguage(this, [this, present] {
        // Showing a widget that has no parent yet would open a window.
        parent() ? present() : hide();
    });
    connect(&store, &WorkStore::noticeChanged, this, present);
    connect(elsewhere, &QPushButton::clicked, this, [this, &store, &settings] {
        const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Choose a folder for your work, such as one on a USB stick"));
        if (folder.isEmpty())
            return;
        settings.setWorkFolder(folder);
        store.moveTo(folder);
        emit workMoved();
    });
}

} // namespace snake
