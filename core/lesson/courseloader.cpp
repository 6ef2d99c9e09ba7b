#include "courseloader.h"

#include "language.h"
#include "textfile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace snake {
namespace {

constexpr int courseFormat = 1;
constexpr qint64 largestCourseFile = 1024 * 1024;
constexpr qsizetype mostSteps = 50;
constexpr int longestComparison = 600;

/// Reads on after a mistake, so that an author hears of several at once.
class CourseReader
{
    Q_DECLARE_TR_FUNCTIONS(CourseReader)

public:
    Result<Course, Findings> read(const QString &folder)
    {
        const QString file = folder + "/course.json";
        const QJsonObject json = readJson(folder, "course.json");
        if (!m_findings.isEmpty())
            return m_findings;
        if (json["format"].toInt() > courseFormat)
            return Findings{{file, 0, tr("This course needs a newer version of Snake School.")}};
        require(json["format"].toInt() == courseFormat, file, "format");

        Course course{text(json, "id", file),    folder, text(json, "board", file),
                      text(json, "rules", file), {},     readTexts(folder)};
        const QJsonArray stages = json["stages"].toArray();
        if (require(!stages.isEmpty() && stages.size() <= stageIds().size(), file, "stages")) {
            for (const auto name : stages) {
                const QString stageFolder = pathInside(folder, name.toString());
                if (require(!stageFolder.isEmpty(), file, "stages"))
                    course.stages << readStage(stageFolder, course);
            }
        }
        for (const auto entry : json["requirements"].toArray())
            course.requirements << readRequirement(entry.toObject(), course, file);
        require(course.requirements.size() <= mostSteps, file, "requirements");
        if (!m_findings.isEmpty())
            return m_findings;
        return course;
    }

private:
    bool require(bool holds, const QString &file, const QString &field)
    {
        if (!holds)
            m_findings << Finding{file, 0,
                                  tr("The field “%1” is missing or has a wrong value.").arg(field)};
        return holds;
    }

    QString text(const QJsonObject &json, const QString &field, const QString &file)
    {
        require(!json[field].toString().isEmpty(), file, field);
        return json[field].toString();
    }

    std::optional<QString> readFile(const QString &folder, const QString &name)
    {
        const QString path = pathInside(folder, name);
        if (path.isEmpty()) {
            m_findings << Finding{folder, 0, tr("“%1” is outside this folder.").arg(name)};
            return std::nullopt;
        }
        const auto content = readTextFile(path, largestCourseFile);
        if (content)
            return *content;
        m_findings << Finding{path, 0, content.error().message};
        return std::nullopt;
    }

    QJsonObject readJson(const QString &folder, const QString &name)
    {
        const std::optional<QString> content = readFile(folder, name);
        if (!content)
            return {};
        const QByteArray bytes = content->toUtf8();
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (!document.isObject()) {
            m_findings << Finding{
                folder + '/' + name, int(bytes.left(error.offset - 1).count('\n') + 1),
                tr("This is not valid JSON. Look for a missing or extra comma, quote or bracket.")};
        }
        return document.object();
    }

    Texts readTexts(const QString &folder)
    {
        Texts texts;
        for (const QString &language : languageIds()) {
            const QString name = language + ".md";
            if (!QFileInfo::exists(folder + '/' + name))
                continue;
            if (const std::optional<QString> markdown = readFile(folder, name))
                texts[language] = LessonText::parse(folder + '/' + name, *markdown);
        }
        if (texts.isEmpty())
            m_findings << Finding{folder, 0,
                                  tr("There is no text in any language, such as en.md.")};
        return texts;
    }

    QList<Press> readPresses(const QJsonValue &json, const QString &file)
    {
        QList<Press> presses;
        for (const QString &press : json.toVariant().toStringList()) {
            presses << Press{press.section(':', 0, 0).toInt(), press.section(':', 1).toLower()};
            require(presses.last().time > 0 && !presses.last().key.isEmpty(), file, "presses");
        }
        return presses;
    }

    Step readStep(const QJsonObject &json, const Stage &stage, const QString &file)
    {
        static const QMap<QString, StepKind> kinds{
            {"change", StepKind::Change},       {"refactor", StepKind::Refactor},
            {"mistake", StepKind::Mistake},     {"extra", StepKind::Extra},
            {"challenge", StepKind::Challenge}, {"bug", StepKind::Bug}};
        const QString kind = json["kind"].toString("change");
        require(kinds.contains(kind), file, "kind");
        Step step{text(json, "id", file), kinds.value(kind),
                  stage.folder + '/' + json["program"].toString()};
        require(std::ranges::count(stage.steps + stage.extras, step.id, &Step::id) == 0, file,
                "id");
        if (const QString name = text(json, "program", file); !name.isEmpty())
            step.program = readFile(stage.folder, name).value_or("");
        if (json.contains("start"))
            step.start = readFile(stage.folder, json["start"].toString()).value_or("");
        step.rules = json["rules"].toVariant().toStringList();
        step.checks = json["checks"].toVariant().toStringList();
        step.decoy = json["decoy"].toString();
        step.demonstrated = json["demonstrated"].toBool();
        step.minutes = std::clamp(json["minutes"].toInt(), 0, 600);
        step.seconds = json["seconds"].toInt(step.seconds);
        require(step.seconds > 0 && step.seconds <= longestComparison, file, "seconds");
        step.presses = readPresses(json["presses"], file);
        step.predictAt = json["predict"]["at"].toInt();
        step.predictPresses = readPresses(json["predict"]["presses"], file);
        require(step.predictAt >= 0 && step.predictAt <= 1000 * longestComparison, file, "at");
        return step;
    }

    Requirement readRequirement(const QJsonObject &json, const Course &course, const QString &file)
    {
        Requirement requirement{text(json, "id", file), json["stage"].toString(),
                                json["checks"].toVariant().toStringList(), json["change"].toBool()};
        require(std::ranges::count(course.stages, requirement.stage, &Stage::id) > 0, file,
                "stage");
        return requirement;
    }

    Stage readStage(const QString &folder, const Course &course)
    {
        const QString file = folder + "/stage.json";
        const qsizetype known = m_findings.size();
        const QJsonObject json = readJson(folder, "stage.json");
        if (m_findings.size() > known)
            return {};
        Stage stage{json["id"].toString(), folder, {}, {}, readTexts(folder)};
        require(stageIds().contains(stage.id)
                    && std::ranges::count(course.stages, stage.id, &Stage::id) == 0,
                file, "id");
        const QJsonArray steps = json["steps"].toArray();
        if (require(!steps.isEmpty() && steps.size() <= mostSteps, file, "steps")) {
            for (const auto step : steps)
                stage.steps << readStep(step.toObject(), stage, file);
        }
        if (const QJsonArray extras = json["extras"].toArray();
            require(extras.size() <= mostSteps, file, "extras")) {
            for (const auto extra : extras)
                stage.extras << readStep(extra.toObject(), stage, file);
        }
        return stage;
    }

    Findings m_findings;
};

} // namespace

QString Finding::toString() const
{
    return file + (line > 0 ? ':' + QString::number(line) : "") + ": " + message;
}

Result<Course, Findings> loadCourse(const QString &folder)
{
    return CourseReader().read(folder);
}

QStringList builtInCourseIds()
{
    return {"microbit", "terminal", "canvas", "browser", "arduino"};
}

QString builtInCourseFolder(const QString &id)
{
    return ":/lessons/" + id;
}

QString pathInside(const QString &folder, const QString &name)
{
    QString path = folder + '/' + name;
    if (name.isEmpty() || name.startsWith('.') || name.contains('/') || name.contains('\\')
        || name.contains(':'))
        return {};
    const QFileInfo info(path);
    if (info.isSymLink() && info.canonicalPath() != QFileInfo(folder).canonicalFilePath())
        return {};
    return path;
}

} // namespace snake
