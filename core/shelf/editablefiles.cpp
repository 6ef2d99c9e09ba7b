#include "editablefiles.h"

#include "language.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <map>

namespace snake {
namespace {

/// The context of this file's translations.
struct EditableFiles
{
    Q_DECLARE_TR_FUNCTIONS(EditableFiles)
};

/// From the file's name alone, which is all that there is where a course does not load.
std::optional<EditableFile> fileByName(const QString &folder, const QString &path)
{
    const QFileInfo name(path);
    const bool inStage = path.contains('/');
    EditableFile file{folder + '/' + path, EditableFile::Kind::Program,
                      inStage ? name.path() : EditableFiles::tr("The whole course"),
                      name.fileName()};
    const auto language = std::ranges::find(languages(), name.completeBaseName(), &Language::id);
    if (name.suffix() == "md" && language != languages().end()) {
        file.kind = EditableFile::Kind::Text;
        //: %1 is the name of a language.
        file.label = EditableFiles::tr("Text (%1)").arg(language->nativeName);
    } else if (name.fileName() == (inStage ? "stage.json" : "course.json")) {
        file.kind = EditableFile::Kind::Settings;
        file.label =
            inStage ? EditableFiles::tr("List of steps") : EditableFiles::tr("List of stages");
    } else if (!QStringList{"ts", "js", "ino", "cpp"}.contains(name.suffix())) {
        return std::nullopt;
    }
    return file;
}

/// Names the file after its stage and step, and gives their order.
std::pair<int, int> placeInCourse(EditableFile &file, const Course &course)
{
    const QFileInfo name(file.path);
    const auto stage = std::ranges::find_if(course.stages, [&](const Stage &each) {
        return QFileInfo(each.folder).fileName() == file.group;
    });
    if (stage == course.stages.end())
        return {name.path().endsWith('/' + file.group) ? course.stages.size() : -1, 0};
    const int index = int(stage - course.stages.begin());
    file.group = stage->texts.in(currentLanguage()).title;
    Place place{index, 0};
    for (; place.step < stage->steps.size() + stage->extras.size(); ++place.step) {
        if (QFileInfo(course.step(place).programFile).fileName() == name.fileName()) {
            //: %1 is the title of a step.
            file.label = EditableFiles::tr("Program: %1")
                             .arg(course.stepText(place, currentLanguage()).title);
            file.programBefore = course.programBefore(place);
            break;
        }
    }
    return {index, place.step};
}

} // namespace

QList<EditableFile> editableFiles(const OwnCourse &own)
{
    const Result<QStringList> paths = listCourseFiles(own.folder);
    std::multimap<std::tuple<int, EditableFile::Kind, int, bool>, EditableFile> ordered;
    for (const QString &path : paths ? *paths : QStringList()) {
        if (std::optional<EditableFile> file = fileByName(own.folder, path)) {
            const auto [stage, step] =
                own.course ? placeInCourse(*file, *own.course) : std::pair(0, 0);
            const bool isForeign = QFileInfo(path).baseName() != currentLanguage();
            ordered.insert({{stage, file->kind, step, isForeign}, *file});
        }
    }
    QList<EditableFile> files;
    for (const auto &[order, file] : ordered)
        files << file;
    return files;
}

} // namespace snake
