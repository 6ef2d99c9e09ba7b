#include "diagnostic.h"

#include "notes/boardnotes.h"

#include <algorithm>

namespace snake {

Span Span::at(QStringView source, qsizetype offset, qsizetype length)
{
    const QStringView before = source.first(std::clamp<qsizetype>(offset, 0, source.size()));
    return {int(before.count('\n') + 1), int(before.size() - before.lastIndexOf('\n')),
            int(length)};
}

QString Diagnostic::id() const
{
    switch (problem) {
    case Problem::UnclosedBracket:
    case Problem::StrayBracket:
    case Problem::UnclosedQuote:
    case Problem::UnclosedComment:
    case Problem::LookAlike:
    case Problem::InvisibleCharacter:
    case Problem::Expected:
    case Problem::Unexpected:
    case Problem::Unfinished:
    case Problem::DeclaredTwice:
    case Problem::CannotAssign:
    case Problem::NeedlessBrackets:
    case Problem::AwaitsOutside:
    case Problem::WrongValueCount:
    case Problem::WrongType:
    case Problem::NeedsBrackets:
    case Problem::ChangedCppConstant:
    case Problem::MissingFunction:
    case Problem::OutsideFunction:
    case Problem::TooManyItems:
    case Problem::LengthNotConstant:
    case Problem::VariableInCase:
    case Problem::NotUnderstood:
    case Problem::DecimalComma:
    case Problem::Python:
    case Problem::TextForNumber:
        return "syntax";
    case Problem::AssignsInCondition:
    case Problem::ComparesForNothing:
    case Problem::MissingCall:
    case Problem::NeverCalled:
    case Problem::PastTheEnd:
    case Problem::WrongArgumentCount:
    case Problem::TooMuchDrawing:
    case Problem::PathNeverBegun:
    case Problem::LikelyDecimalComma:
    case Problem::FunctionMadeTwice:
    case Problem::UnusedChoice:
    case Problem::NoSuchLetter:
    case Problem::BoardWarning:
    case Problem::PlatformRefuses:
        return "warning";
    case Problem::TooLarge:
    case Problem::TooNested:
    case Problem::SketchTooLarge:
    case Problem::CompilerOutOfMemory:
        return "too-large";
    case Problem::UnknownName:
    case Problem::OutOfReach:
    case Problem::MissingInclude:
    case Problem::DeclaredTooLate:
    case Problem::NeverDefined:
        return "unknown-name";
    case Problem::Unsupported:
        return "unsupported";
    case Problem::ChangedConstant:
    case Problem::NoValue:
    case Problem::NotAFunction:
    case Problem::NeedsFunction:
    case Problem::UsedTooEarly:
    case Problem::Thrown:
    case Problem::Runtime:
    case Problem::CannotWait:
    case Problem::OutsideArray:
    case Problem::DividedByZero:
    case Problem::BadAddress:
    case Problem::MissingReturn:
    case Problem::BoardFault:
        return "runtime";
    case Problem::EndlessLoop:
        return "endless-loop";
    case Problem::TooDeep:
        return "too-deep";
    case Problem::Memory:
    case Problem::TooManyFibers:
        return "memory";
    case Problem::TooMuchOutput:
        return "too-much-output";
    case Problem::Inconclusive:
    case Problem::Crashed:
    case Problem::CompilerOutOfTime:
        return "inconclusive";
    case Problem::MissingTool:
        return "missing-tool";
    }
    Q_UNREACHABLE();
}

QString Diagnostic::message() const
{
    switch (problem) {
    case Problem::UnclosedBracket:
        //: %1 is an opening bracket, %2 its closing bracket.
        return tr("This “%1” is never closed. A “%2” is missing.").arg(subject, suggestion);
    case Problem::StrayBracket:
        return tr("This “%1” has nothing to close. Is there one too many, or is a “%2” missing?")
            .arg(subject, suggestion);
    case Problem::UnclosedQuote:
        //: %1 is a quotation mark.
        return tr("This text never ends. Put a %1 after it.").arg(subject);
    case Problem::UnclosedComment:
        return tr("This comment never ends. Put */ after it.");
    case Problem::LookAlike:
        //: %1 and %2 are single signs, such as a curly and a straight quotation mark.
        return tr("The sign %1 only looks like %2. Delete it and type %2 instead.")
            .arg(subject, suggestion);
    case Problem::InvisibleCharacter:
        return tr("An invisible sign is hiding here. Delete it.");
    case Problem::Expected:
        return tr("A “%1” is missing here.").arg(subject);
    case Problem::Unexpected:
        return tr("“%1” does not fit here. Is something missing just before it?").arg(subject);
    case Problem::Unfinished:
        return tr("Something is missing after “%1”.").arg(subject);
    case Problem::DecimalComma:
    case Problem::LikelyDecimalComma:
        //: %1 is a number such as 0,95, and %2 the same number as 0.95.
        return tr("In code, a number has a point, not a comma. Write %2 instead of %1.")
            .arg(subject, suggestion);
    case Problem::Python:
        //: %1 is a programming language, such as JavaScript.
        return tr("This looks like Python. In this course, you write %1.").arg(subject);
    case Problem::TextForNumber:
        //: %1 is a text in the code, with its quotation marks.
        return tr("A number is needed here, but %1 is a text. Take away the quotation marks.")
            .arg(subject);
    case Problem::UnusedChoice:
        //: %1 is a line of code.
        return tr("This line only names something, so it does nothing. Put it in a call, like "
                  "this: %1")
            .arg(suggestion);
    case Problem::NoSuchLetter:
        //: %1 is one or more letters.
        return tr("The LEDs have no picture for “%1”, so they stay dark there. They know the "
                  "letters A to Z, the digits and some signs.")
            .arg(subject);
    case Problem::FunctionMadeTwice:
    case Problem::DeclaredTwice:
        return tr("The name “%1” has been made once already. Use that one, or pick another name.")
            .arg(subject);
    case Problem::CannotAssign:
        return tr(
            "Only a variable can be given a value with “=”. To compare two things, write “==”.");
    case Problem::OutOfReach:
        return tr("“%1” was made inside other brackets, and is known only there. Make it outside "
                  "those brackets.")
            .arg(subject);
    case Problem::NeedlessBrackets:
        return tr("Write “%1” without () here.").arg(subject);
    case Problem::AwaitsOutside:
        return tr("“await” works only inside a function that has “async” before it.");
    case Problem::WrongArgumentCount:
        //: %1 is a call as it should be, such as led.plot(x, y).
        return tr("This call has too few or too many values. It should look like this: %1")
            .arg(subject);
    case Problem::AssignsInCondition:
        return tr("One “=” changes a value. To compare two things, write “==”.");
    case Problem::ComparesForNothing:
        return tr(
            "“==” only compares, so this line changes nothing. To set a value, write one “=”.");
    case Problem::MissingCall:
        return tr("This line does nothing. To call the function, write “%1()”.").arg(subject);
    case Problem::NeverCalled:
        return tr("The function “%1” is never called, so it does nothing yet.").arg(subject);
    case Problem::PastTheEnd:
        //: %1 and %2 are numbers.
        return tr("The list has nothing at index %1. Its length is %2, and counting starts at 0.")
            .arg(subject, suggestion);
    case Problem::TooLarge:
        return tr("This program is too large. The limit is 1 MB.");
    case Problem::TooNested:
        return tr("Too many things are inside each other here. Split them up.");
    case Problem::UnknownName:
        if (suggestion.isEmpty())
            return tr("The name “%1” is unknown. Check the spelling.").arg(subject);
        return tr("The name “%1” is unknown. Did you mean “%2”?").arg(subject, suggestion);
    case Problem::Unsupported:
        return tr("“%1” does not work in Snake School.").arg(subject);
    case Problem::ChangedConstant:
        if (!subject.isEmpty())
            return tr("“%1” is made with “const”, so it cannot be changed. Make it with “let” "
                      "instead.")
                .arg(subject);
        return tr("Something made with “const” cannot be changed. Make it with “let” instead.");
    case Problem::NoValue:
        return tr("This line uses something that has no value. Did you read past the end of a "
                  "list, or forget to give a variable a value?");
    case Problem::NotAFunction:
        return tr("“%1” is not a function, so it cannot be called. Check the spelling.")
            .arg(subject);
    case Problem::NeedsFunction:
        //: %1 is a call such as setTimeout.
        return tr("“%1” needs a function to call later. Give it the name of a function, without () "
                  "after the name.")
            .arg(subject);
    case Problem::UsedTooEarly:
        return tr("This line uses a name before the line that makes it has run.");
    case Problem::Thrown:
        //: %1 is the program's own text.
        return tr("The program stopped itself and said: %1").arg(subject);
    case Problem::Runtime:
        return tr("The program could not carry out this line.");
    case Problem::CannotWait:
        return tr("The program cannot wait here. Move the waiting into an ordinary function.");
    case Problem::EndlessLoop:
        return tr("This loop never ends and never takes a pause, so nothing else can happen.");
    case Problem::TooDeep:
        return tr("A function keeps calling itself and never finishes.");
    case Problem::Memory:
        return tr("The program has used up its memory. Does a list or a text keep growing?");
    case Problem::TooManyFibers:
        return tr("The program has started too many things at once. Is a loop starting them?");
    case Problem::TooMuchOutput:
        return tr(
            "The program sends out too much text or sound at once. Add a pause, or send less.");
    case Problem::Inconclusive:
        return tr(
            "The program took so long that it was stopped. It may still be right, so try again.");
    case Problem::Crashed:
        return tr("Snake School could not go on running the program. Try again.");
    case Problem::MissingTool:
        if (subject == "g++" && QSysInfo::kernelType() == "linux") // Elsewhere it is no package.
            return tr("To run a sketch of your own, Snake School needs a C++ compiler. Ask your "
                      "teacher to install the package g++.");
        //: %1 is the name of a helper program.
        return tr("Snake School needs the program %1, which could not be started. Ask your teacher "
                  "to install it.")
            .arg(subject);
    case Problem::WrongValueCount:
        //: %1 is the name of a function.
        return tr("“%1” is given too few or too many values. Count what is between its ( ).")
            .arg(subject);
    case Problem::WrongType:
        return tr("A value here is of the wrong kind, such as a text where a number is needed.");
    case Problem::NeedsBrackets:
        return tr("“%1” is a function. To call it, write “%1()”.").arg(subject);
    case Problem::ChangedCppConstant:
        if (!subject.isEmpty())
            return tr("“%1” is made with “const”, so it cannot be changed. Remove “const” where it "
                      "is made.")
                .arg(subject);
        return tr(
            "Something made with “const” cannot be changed. Remove “const” where it is made.");
    case Problem::MissingFunction:
        //: %1 is setup or loop. A sketch is an Arduino program.
        return tr("Every sketch needs a function that begins “void %1()”. This one has none.")
            .arg(subject);
    case Problem::OutsideFunction:
        return tr("This line must be inside a function, such as setup or loop. Is there a “}” too "
                  "many above it?");
    case Problem::TooManyItems:
        return tr("There are more values here than there is room for.");
    case Problem::LengthNotConstant:
        return tr("The length of this array must be a number, or a name made with “const”.");
    case Problem::VariableInCase:
        return tr("The “case” above this one makes a variable. Put { } around its lines.");
    case Problem::NotUnderstood:
        return tr(
            "Something here is not right C++. Look closely at this line and the one before it.");
    case Problem::MissingInclude:
        //: %1 is a name in the code, %2 a file name.
        return tr("“%1” needs this line at the top of the sketch: #include \"%2\"")
            .arg(subject, suggestion);
    case Problem::DeclaredTooLate:
        return tr("“%1” is made too far down. Move it up, above this line and above the first "
                  "function.")
            .arg(subject);
    case Problem::NeverDefined:
        return tr("“%1” is announced here, but it is never written out anywhere.").arg(subject);
    case Problem::SketchTooLarge:
        return tr("This sketch is too large for the board. Is an array very long?");
    case Problem::CompilerOutOfMemory:
        //: “#define” is a word of the code, and stays as it is.
        return tr("The compiler gave up, because it ran out of memory. Does something grow very "
                  "large, such as a “#define” made of other ones?");
    case Problem::CompilerOutOfTime:
        return tr("The compiler gave up, because the sketch took too long to compile. Try again, "
                  "or make the sketch simpler.");
    case Problem::TooMuchDrawing:
        return tr("This draws more than Snake School can show at once, so the oldest part is left "
                  "out. Draw less, or clear the canvas first.");
    case Problem::PathNeverBegun:
        return tr("This line draws all the earlier shapes again, and now there are too many to "
                  "show. Call “beginPath()” before each new shape.");
    case Problem::OutsideArray:
        if (!subject.contains('\t'))
            return tr("This line goes past the end of an array. Is the array too short?");
        //: %1 and %2 are numbers.
        return tr("The array has no place with index %1. Its length is %2, and counting starts at "
                  "0.")
            .arg(subject.section('\t', 0, 0), subject.section('\t', 1));
    case Problem::MissingReturn:
        //: %1 is a line number. “return” is a word of the code, and stays as it is.
        return tr("The function on line %1 has ended without giving back a value. Is a “return” "
                  "missing?")
            .arg(subject);
    case Problem::BoardWarning:
    case Problem::PlatformRefuses:
    case Problem::BoardFault:
        return wordNote(*this);
    case Problem::DividedByZero:
        return tr("This line divides by 0, with “/” or “%”. That has no answer.");
    case Problem::BadAddress:
        return tr("The sketch crashed here: it used memory that is not its own. Check its pointers "
                  "and arrays.");
    }
    Q_UNREACHABLE();
}

QString Diagnostic::fullMessage() const
{
    //: %1 is a line number in the code, %2 says what is wrong there.
    return span.line > 0 ? tr("Line %1: %2").arg(QString::number(span.line), message()) : message();
}

} // namespace snake
