#include "markbook.h"

#include "ids.h"
#include "systemfiles.h"

namespace snake {
namespace {

constexpr std::chrono::milliseconds markingPause(400);
constexpr std::chrono::seconds deliveryRetry(2);

MarkFiles marksKeptIn(const QString &dataFolder)
{
    MarkFiles files(dataFolder);
    files.refresh();
    return files;
}

/// Removes this computer's copies of what the class folder has, and of deleted pupils' marks.
void dropKeptMarks(const QString &dataFolder, const ClassMarks &delivered, const Roster &roster)
{
    const MarkFiles kept = marksKeptIn(dataFolder);
    for (const auto &[name, file] : kept.files().asKeyValueRange()) {
        if (file.content
            && (roster.deleted.contains(file.content->pupil)
                || delivered.value(file.content->pupil).includes(*file.content)))
            deleteFile(kept.pathOf(name));
    }
}

} // namespace

MarkBook::MarkBook(const QString &classFolder, const QString &dataFolder)
    : m_classFolder(classFolder), m_dataFolder(dataFolder + "/unsent"),
      m_writer(newLaptopId(dataFolder)), m_files(std::make_shared<MarkFiles>(classFolder))
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(markingPause);
    m_retry.setSingleShot(true);
    m_retry.setInterval(deliveryRetry);
    connect(&m_saveSoon, &QTimer::timeout, this, [this] {
        keepHere();
        refresh();
    });
    connect(&m_retry, &QTimer::timeout, this, &MarkBook::refresh);
    m_isVisiting = true;
    m_localThread.run([folder = m_dataFolder] { return marksKeptIn(folder).merged(); },
                      [this](const ClassMarks &kept) {
                          for (const Marks &marks : kept) {
                              m_all[marks.pupil].merge(marks);
                              m_undelivered << marks.pupil;
                          }
                          deliver();
                      });
}

MarkBook::~MarkBook()
{
    if (isDelivered())
        return;
    if (m_saveSoon.isActive())
        keepHere();
    deliver();
}

QString MarkBook::trouble() const
{
    if (isDelivered() || !m_folderError)
        return {};
    if (m_localError)
        return tr("The marks are not saved. Keep this window open.") + ' ' + m_folderError->message
               + ' ' + m_localError->message;
    return tr("The marks are kept on this computer until the class folder can take them.") + ' '
           + m_folderError->message;
}

void MarkBook::setLevel(const QString &pupilId, const QString &skill, int level)
{
    if (m_all.value(pupilId).level(skill) == level)
        return;
    m_all[pupilId].setLevel(skill, level);
    noteEdit(pupilId);
}

void MarkBook::setComment(const QString &pupilId, const QString &text)
{
    if (m_all.value(pupilId).comment() == text)
        return;
    m_all[pupilId].setComment(text, m_writer);
    noteEdit(pupilId);
}

void MarkBook::noteEdit(const QString &pupilId)
{
    m_all[pupilId].pupil = pupilId;
    m_undelivered << pupilId;
    if (!m_saveSoon.isActive())
        m_saveSoon.start();
    emit changed();
}

QList<Marks> MarkBook::waiting() const
{
    QList<Marks> marks;
    for (const QString &id : m_undelivered)
        marks << m_all[id];
    return marks;
}

void MarkBook::keepHere()
{
    m_localThread.run(
        [folder = m_dataFolder, all = waiting(), writer = m_writer]() -> std::optional<Error> {
            QDir().mkpath(folder);
            for (const Marks &marks : all) {
                if (auto error = MarkFiles(folder).write(marks, writer))
                    return error;
            }
            return std::nullopt;
        },
        [this](const std::optional<Error> &error) {
            m_localError = error;
            emit changed();
        });
}

void MarkBook::refresh()
{
    if (!m_isVisiting)
        deliver();
}

void MarkBook::deliver()
{
    m_isVisiting = true;
    m_folderThread.run([folder = m_classFolder, files = m_files, all = waiting(),
                        writer = m_writer] { return visit(folder, *files, all, writer); },
                       [this](const Visit &result) { takeIn(result); });
}

MarkBook::Visit MarkBook::visit(const QString &folder, MarkFiles &files,
                                const QList<Marks> &waiting, const QString &writer)
{
    const Result<Roster> roster = RosterReader(folder).read();
    if (!roster)
        return {.error = roster.error()};
    files.refresh();
    Visit result{.roster = *roster, .marks = files.merged(), .passedOver = files.passedOver()};
    for (const Marks &marks : waiting) {
        Marks both = result.marks.value(marks.pupil);
        if (!roster->has(marks.pupil) || both.includes(marks))
            continue;
        both.merge(marks);
        if (const auto error = files.write(both, writer))
            result.error = error;
        else
            result.marks[marks.pupil] = both;
    }
    return result;
}

void MarkBook::takeIn(const Visit &result)
{
    m_isVisiting = false;
    m_folderError = result.error;
    if (result.roster) {
        m_isRead = true;
        m_passedOver = result.passedOver;
        // What is not on the list is another class's, and stays on this computer for that one.
        const qsizetype settled = m_undelivered.removeIf([&](const QString &id) {
            return !result.roster->has(id) || result.marks.value(id).includes(m_all[id]);
        });
        for (const Marks &marks : result.marks)
            m_all[marks.pupil].merge(marks);
        if (settled > 0) {
            m_localThread.run(
                [folder = m_dataFolder, delivered = result.marks, roster = *result.roster] {
                    dropKeptMarks(folder, delivered, roster);
                    return true;
                },
                [](bool) {});
        }
    }
    if (!isDelivered())
        m_retry.start();
    emit changed();
}

} // namespace snake
