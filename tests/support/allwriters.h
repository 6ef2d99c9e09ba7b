#pragma once

#include "classfolder.h"
#include "common/settings.h"
#include "coursefiles.h"
#include "exportfiles.h"
#include "highscores.h"
#include "membership.h"
#include "rostercopy.h"
#include "support.h"
#include "workfolder.h"

namespace support {

/// Saves its `edition`, 1 or 2, in a folder, and tells whether it was reported as saved.
using EditionWriter = std::function<bool(const QString &folder, int edition)>;

inline QByteArray textOf(int edition, int size = 300)
{
    return QByteArray(size + edition, char('0' + edition));
}

inline Roster rosterOf(int edition)
{
    return {"0123456789ab", QString(edition, 'B'), {{"ba9876543210", "Åse"}}};
}

inline QMap<QString, EditionWriter> allWriters()
{
    return {
        {"a file beyond Qt's buffer",
         [](const QString &folder, int edition) {
             return !writeFile(folder + "/snake.ts", textOf(edition, 16'500));
         }},
        {"work",
         [](const QString &folder, int edition) {
             const WorkFolder works(folder);
             const Work before = works.load({"Åse"}).work;
             Work work = before;
             work.buffers["code"] = textOf(edition);
             return bool(works.save(work, before));
         }},
        {"scores",
         [](const QString &folder, int edition) {
             HighScores scores(folder + "/scores.json");
             return scores.submit("microbit", "Åse", edition) && scores.notice().isEmpty();
         }},
        {"settings",
         [](const QString &folder, int edition) {
             Settings settings(folder);
             settings.setNames({textOf(edition)});
             return settings.trouble().isEmpty();
         }},
        {"class list",
         [](const QString &folder, int edition) {
             const ClassFolder room(folder);
             return bool(edition == 1 ? room.restore(rosterOf(1)) : room.rename("7B"));
         }},
        {"status, controls and shared work",
         [](const QString &folder, int edition) {
             return !writeShared(folder, "status", "laptop.json", textOf(edition));
         }},
        {"joined class",
         [](const QString &folder, int edition) {
             return !Membership{"/class", rosterOf(edition)}.save(folder);
         }},
        {"teacher's copy",
         [](const QString &folder, int edition) {
             return !RosterCopy(folder, "/class").save(rosterOf(edition));
         }},
        {"export",
         [](const QString &folder, int edition) {
             const ExportFiles files{{"a.js", textOf(edition, 10)},
                                     {"b.js", textOf(edition)},
                                     {QString("new/%1.js").arg(edition), textOf(edition, 100)}};
             return !writeExport(files, folder, Overwrite::Allowed);
         }},
        {"course",
         [](const QString &folder, int edition) {
             return !writeCourseFiles(folder, {{"course.json", textOf(edition)},
                                               {"draw/en.md", textOf(edition, 100)},
                                               {"en.md", textOf(edition, 10)}});
         }},
    };
}

inline void addWriters()
{
    QTest::addColumn<QString>("name");
    for (const QString &name : allWriters().keys())
        QTest::newRow(qPrintable(name)) << name;
}

} // namespace support
