#include "textlimits.h"

#include <QCoreApplication>

namespace snake {
namespace {

constexpr qsizetype mostStepHeadings = 200;

/// Translates why a text is refused.
struct TextLimits
{
    Q_DECLARE_TR_FUNCTIONS(TextLimits)
};

} // namespace

std::optional<Finding> findOversized(const LessonText &text)
{
    const QString tooLong = TextLimits::tr(
        "The text under this heading is too long. It can have at most %n character(s).", nullptr,
        longestStepText);
    const QString tooMany = TextLimits::tr("There are too many headings here.");
    if (text.title.size() + text.introduction.size() > longestStepText)
        return Finding{text.file, text.titleLine, tooLong};
    if (text.steps.size() > mostStepHeadings)
        return Finding{text.file, text.steps[mostStepHeadings].line, tooMany};
    for (const StepText &step : text.steps) {
        if (step.sections.size() > mostStepSections)
            return Finding{text.file, step.sections[mostStepSections].line, tooMany};
        if (step.whole().size() > longestStepText)
            return Finding{text.file, step.line, tooLong};
    }
    return std::nullopt;
}

} // namespace snake
