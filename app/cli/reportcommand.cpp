#include "cli/commands.h"
#include "courseloader.h"
#include "report.h"
#include "reportcsv.h"

namespace snake {
namespace {

Result<Course, Findings> courseOfClass(const QString &classFolder, const QString &id)
{
    if (builtInCourseIds().contains(id))
        return loadCourse(builtInCourseFolder(id));
    const QString folder = pathInside(classFolder + "/courses", id);
    return folder.isEmpty() ? Findings() : loadCourse(folder);
}

} // namespace

ExitStatus reportCommand(const Invocation &invocation)
{
    const QString path = invocation.value("out");
    if (path.isEmpty())
        return refuse({CommandLine::tr("%1 is missing. Name a file to save as.").arg("--out")});
    const Result<ClassWork> all = ClassFolder(invocation.argument()).readWork();
    if (!all)
        return refuse(all.error());
    if (const QString caveat = Report::caveat(*all); !caveat.isEmpty())
        printAside(caveat);

    QStringList ids = Report::coursesOf(*all);
    if (ids.isEmpty())
        ids << builtInCourseIds().first();
    QList<Course> courses;
    for (const QString &id : std::as_const(ids)) {
        if (const auto course = courseOfClass(invocation.argument(), id))
            courses << *course;
        else
            printAside(CommandLine::tr("The course “%1” cannot be read from the class folder, so "
                                       "the work in it is left out.")
                           .arg(id));
    }
    if (const auto error = writeFile(path, spreadsheetCsv(Report::rows(*all, courses))))
        return refuse(*error);
    print(path + '\n');
    return Good;
}

} // namespace snake
