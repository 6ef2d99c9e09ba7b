#include "workstore.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace snake {
namespace {

constexpr int saveDelayMs = 700;

} // namespace

WorkStore::WorkStore(const QString &folder) : m_folder(folder)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &WorkStore::saveInBackground);
}

WorkStore::~WorkStore()
{
    blockSignals(true);
    flush();
}

void WorkStore::open(const QStringList &names)
{
    flush();
    if (m_work != m_saved)
        m_unsavedOfOthers.append({m_work, m_saved});
    const WorkFolder::Loaded loaded = m_folder.load(names);
    m_work = m_saved = loaded.work;
    m_skippedFile = loaded.skipped;
    m_skippedFault = loaded.fault;
    m_unsavedOfOthers.removeIf([this](const QPair<Work, Work> &unsaved) {
        const bool isOurs =
            unsaved.first.names.join('\n').compare(m_work.names.join('\n'), Qt::CaseInsensitive)
            == 0;
        if (isOurs)
            std::tie(m_work, m_saved) = unsaved;
        return isOurs;
    });
    saveInBackground();
    emit noticeChanged();
}

void WorkStore::change(const std::function<void(Work &)> &edit)
{
    edit(m_work);
    if (!m_timer.isActive())
        m_timer.start(saveDelayMs);
}

bool WorkStore::flush()
{
    for (int round = 0; round < 2; ++round) {
        saveInBackground();
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    m_unsavedOfOthers.removeIf([this](const QPair<Work, Work> &unsaved) {
        return bool(m_folder.save(unsaved.first, unsaved.second));
    });
    return m_work == m_saved && m_unsavedOfOthers.isEmpty();
}

void WorkStore::saveInBackground()
{
    if (m_saving || m_work == m_saved)
        return;
    m_saving = true;
    m_pool.start([this, snapshot = m_work, base = m_saved] {
        QMetaObject::invokeMethod(this, [this, snapshot, written = m_folder.save(snapshot, base)] {
            finishSave(snapshot, written);
        });
    });
}

void WorkStore::finishSave(const Work &snapshot, const Result<Work> &written)
{
    m_saving = false;
    if (written) {
        // Of another window's changes only the history comes in: code must not change under a
        // pupil's hands.
        m_saved = snapshot;
        for (const Version &version : written->history) {
            m_work.keep(version);
            m_saved.keep(version);
        }
    }
    if (m_work != m_saved)
        m_timer.start(written ? 0 : 3 * saveDelayMs);
    if (std::exchange(m_failed, !written) != !written)
        emit noticeChanged();
}

QString WorkStore::notice() const
{
    if (m_failed)
        return tr("Your work cannot be saved in %1 just now. Snake School keeps trying. Tell your "
                  "teacher, or save your program as a file.")
            .arg(m_folder.path());
    const QString file = QFileInfo(m_skippedFile).fileName();
    if (file.isEmpty())
        return {};
    if (m_skippedFault == WorkFault::Newer)
        return tr("Some of your work is from a newer Snake School and cannot be opened here. It is "
                  "safe in %1.")
            .arg(file);
    return tr("Some of your saved work could not be read. The file %1 has been left as it is. Tell "
              "your teacher.")
        .arg(file);
}

} // namespace snake
