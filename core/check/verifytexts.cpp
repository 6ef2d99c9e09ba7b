#include "verifytexts.h"

#include "buttonnames.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace snake {
namespace {

/// The distinct first captures, sorted.
QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    found.sort();
    found.removeDuplicates();
    return found;
}

constexpr auto codePattern = "`([^`]+)`";
constexpr auto picturePattern = R"(!\[[^\]]*\]\(([^)]*)\))";
constexpr auto buttonPattern = R"(\{button:([^}]*)\})";

class TextVerifier
{
    Q_DECLARE_TR_FUNCTIONS(TextVerifier)

public:
    Findings verify(const Course &course)
    {
        for (const LessonText &text : course.texts) {
            verifyTitle(text);
            verifyRequirementTexts(course, text);
        }
        verifyProofs(course);
        for (const Stage &stage : course.stages) {
            for (const QString &language : course.texts.keys()) {
                if (stage.texts.contains(language))
                    verifyStage(stage, stage.texts[language]);
                else
                    m_findings << Finding{
                        stage.folder + '/' + language + ".md", 0,
                        tr("The course has this language, but this stage does not.")};
            }
        }
        return m_findings;
    }

private:
    void verifyTitle(const LessonText &text)
    {
        if (text.title.isEmpty())
            m_findings << Finding{text.file, 1,
                                  tr("The text must begin with a title, such as “# Move”.")};
    }

    void verifyRequirementTexts(const Course &course, const LessonText &text)
    {
        for (const Requirement &requirement : course.requirements) {
            const StepText sentence = text.step(requirement.id);
            if (!sentence.title.contains("___") || sentence.all("right").size() != 1
                || sentence.all("wrong").isEmpty())
                m_findings << Finding{text.file, sentence.line,
                                      tr("The requirement “%1” needs a heading with a gap, one "
                                         "right answer and a wrong one.")
                                          .arg(requirement.id)};
        }
    }

    void verifyProofs(const Course &course)
    {
        for (const Requirement &requirement : course.requirements) {
            if (std::ranges::none_of(course.places(), [&](Place place) {
                    return requirement.isProvedBy(course.step(place));
                }))
                m_findings << Finding{
                    course.folder + "/course.json", 0,
                    tr("No step has all the checks of the requirement “%1”.").arg(requirement.id)};
        }
    }

    void verifyStage(const Stage &stage, const LessonText &text)
    {
        verifyTitle(text);
        const QList<Step> steps = stage.steps + stage.extras;
        for (const Step &step : steps) {
            if (text.step(step.id).markdown.trimmed().isEmpty())
                m_findings << Finding{text.file, text.step(step.id).line,
                                      tr("The step “%1” has no text.").arg(step.id)};
        }
        for (const StepText &step : text.steps) {
            if (std::ranges::count(steps, step.id, &Step::id) == 0)
                m_findings << Finding{text.file, step.line,
                                      tr("This heading names no step of the stage.")};
            verifyReferences(stage, text.file, step);
            if (const StepText english = stage.texts.value("en").step(step.id); english.line > 0)
                verifyMatch(text.file, step, english);
        }
    }

    void verifyReferences(const Stage &stage, const QString &file, const StepText &step)
    {
        for (const Section &section : step.sections) {
            if (!sectionKeys().contains(section.key))
                m_findings << Finding{
                    file, step.line,
                    tr("There is no kind of section called “%1”.").arg(section.key)};
        }
        for (const QString &picture : captures(picturePattern, step.whole())) {
            if (!QFileInfo::exists(pathInside(stage.folder, picture)))
                m_findings << Finding{
                    file, step.line,
                    tr("The picture “%1” is not in the stage's folder.").arg(picture)};
        }
        for (const QString &button : captures(buttonPattern, step.whole())) {
            if (buttonName(button).isEmpty())
                m_findings << Finding{file, step.line,
                                      tr("There is no button called “%1”.").arg(button)};
        }
    }

    void verifyMatch(const QString &file, const StepText &step, const StepText &english)
    {
        QStringList differences;
        for (const QString &key : sectionKeys()) {
            if (step.all(key).size() != english.all(key).size())
                differences << "{#" + key + "}";
        }
        for (const char *pattern : {codePattern, picturePattern, buttonPattern}) {
            const QStringList ours = captures(pattern, step.whole());
            const QStringList theirs = captures(pattern, english.whole());
            std::ranges::set_symmetric_difference(ours, theirs, std::back_inserter(differences));
        }
        if (!differences.isEmpty())
            m_findings << Finding{
                file, step.line,
                tr("This step differs from the English one in: %1").arg(differences.join(", "))};
    }

    Findings m_findings;
};

} // namespace

Findings verifyTexts(const Course &course)
{
    return TextVerifier().verify(course);
}

} // namespace snake
