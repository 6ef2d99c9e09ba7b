#include "boardnotes.h"

namespace snake {
namespace {

/// Translates what is said on all the JavaScript boards.
struct ScriptNotes
{
    Q_DECLARE_TR_FUNCTIONS(ScriptNotes)
};

QString noSuchColour(const Diagnostic &note)
{
    //: %2 is a colour's name in code, such as green.
    return ScriptNotes::tr("There is no colour called “%1” here. Check the spelling: colours have "
                           "English names, such as “%2”.")
        .arg(note.subject, "green");
}

QString calledAtOnce(const Diagnostic &note)
{
    return Diagnostic{.problem = Problem::NeedsFunction, .subject = note.subject}.message();
}

QString sumWithFunction(const Diagnostic &note)
{
    //: %1 is the name of a function, such as Math.random.
    return ScriptNotes::tr("“%1” is a function. To get a number from it, write “%1()”.")
        .arg(note.subject);
}

} // namespace

BoardNotes scriptNotes()
{
    return {{"colour-missing", {Problem::BoardFault, noSuchColour}},
            {"colour-ignored", {Problem::BoardWarning, noSuchColour}},
            {"called-at-once", {Problem::BoardWarning, calledAtOnce}},
            {"sum-with-function", {Problem::BoardWarning, sumWithFunction}}};
}

} // namespace snake
