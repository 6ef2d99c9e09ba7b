#include "cli/commands.h"
#include "verify.h"

#include <QDir>

namespace snake {

ExitStatus solutionCommand(const Invocation &invocation)
{
    const auto chosen = invocation.chosenStep();
    if (!chosen)
        return refuse(chosen.error());
    print(chosen->step.program);
    return Good;
}

ExitStatus verifyCommand(const Invocation &invocation)
{
    QStringList folders;
    if (invocation.argument().isEmpty()) {
        for (const QString &id : builtInCourseIds())
            folders << builtInCourseFolder(id);
    } else if (QFileInfo(QDir(invocation.argument()), "course.json").isFile()) {
        folders << QDir::cleanPath(invocation.argument());
    } else {
        return refuse({CommandLine::tr("%1 is not a course: it has no course.json.")
                           .arg(invocation.argument())});
    }

    ExitStatus status = Good;
    for (const QString &folder : folders) {
        const auto course = loadCourse(folder);
        const Result<Findings> findings = course ? verifyCourse(*course) : course.error();
        if (!findings)
            return refuse(findings.error());
        for (const Finding &finding : *findings)
            print(finding.toString() + '\n');
        if (findings->isEmpty()) {
            print(course->id + ": "
                  + CommandLine::tr("No mistakes in %n step(s).", nullptr,
                                    int(course->places().size()))
                  + '\n');
        } else {
            print(CommandLine::tr("Found %n mistake(s).", nullptr, int(findings->size())) + '\n');
            status = Faulty;
        }
    }
    return status;
}

} // namespace snake
