#include "refusal.h"

#include <QRegularExpression>

namespace snake {
namespace {

using Reason = Refusal::Reason;

constexpr int secondEnumCode = 2432;
constexpr qsizetype longestSubject = 30;

Reason reasonFor(int code)
{
    static const QList<std::pair<Reason, QList<int>>> codes{
        {Reason::UsesVar, {9260}},
        {Reason::NotInMakeCode, {2349, 2351, 9202, 9203, 9235}},
        {Reason::UnknownName, {2304, 2552}},
        {Reason::NoSuchMember, {2339, 2551}},
        {Reason::NameTaken, {2300, 2393, secondEnumCode, 2451, 2649}},
        {Reason::UsedTooEarly, {2448, 2449, 2450}},
        {Reason::NeedsType, {7005, 7006, 7008, 7034}},
        {Reason::NeedsConstructor, {9209}},
        {Reason::WrongType, {2322, 2345, 2362, 2363, 2678}},
        {Reason::MixedTypes, {2365}},
        {Reason::ArgumentCount, {2554, 2555}},
        {Reason::MissingReturn, {2355, 2366, 7030}},
        {Reason::TooBig, {9283}},
    };
    for (const auto &[reason, numbers] : codes) {
        if (numbers.contains(code))
            return reason;
    }
    return Reason::Other;
}

} // namespace

Refusal Refusal::at(const QString &source, int start, int length, int code)
{
    const Reason reason = reasonFor(code);
    if (reason == Reason::TooBig || start < 0 || start > source.size())
        return {.reason = reason == Reason::TooBig ? reason : Reason::Other, .code = code};

    // An enum that MakeCode has too is reported at its first member.
    static const QRegularExpression enumName(R"(\benum\s+(\w+))");
    if (QRegularExpressionMatch match;
        code == secondEnumCode && source.left(start).lastIndexOf(enumName, &match) >= 0) {
        start = int(match.capturedStart(1));
        length = int(match.capturedLength(1));
    }
    const QString text = source.mid(start, length).section('\n', 0, 0);
    const QString subject = text.size() > longestSubject ? text.left(longestSubject) + "…" : text;
    return {reason, Span::at(source, start, text.size()), subject, code};
}

QString Refusal::message() const
{
    switch (reason) {
    case Reason::UsesVar:
        //: %1 and %2 are words of the programming language.
        return tr("A real micro:bit does not accept “%1”. Write “%2” instead.").arg("var", "let");
    case Reason::NotInMakeCode:
        //: %1 is a piece of the pupil's code.
        return tr("A real micro:bit cannot do “%1”. Try to write it another way.").arg(subject);
    case Reason::UnknownName:
        return tr("A real micro:bit does not know the name “%1”.").arg(subject);
    case Reason::NoSuchMember:
        return tr("On a real micro:bit, the value before the dot has no “%1”.").arg(subject);
    case Reason::NameTaken:
        return tr("On a real micro:bit, the name “%1” is already taken. Choose another name.")
            .arg(subject);
    case Reason::UsedTooEarly:
        return tr("On a real micro:bit, “%1” must be made before it is used. Move it further up.")
            .arg(subject);
    case Reason::NeedsType:
        //: %1 is a name. %2 and %3 are examples of code.
        return tr("A real micro:bit needs to know the type of “%1”. Write it after the name, such "
                  "as “%2”, or “%3” for a list.")
            .arg(subject, ": number", ": number[]");
    case Reason::NeedsConstructor:
        //: %1 is a line of code.
        return tr("On a real micro:bit, this class needs a constructor. Add the line “%1” to it.")
            .arg("constructor() {}");
    case Reason::WrongType:
        return tr("A real micro:bit needs another type of value at “%1”. For example, a text "
                  "cannot go where a number belongs.")
            .arg(subject);
    case Reason::MixedTypes:
        return tr("A real micro:bit does not accept “%1”, because the two sides do not fit "
                  "together.")
            .arg(subject);
    case Reason::ArgumentCount:
        return tr("A real micro:bit does not accept “%1”: there are too many or too few values in "
                  "the brackets.")
            .arg(subject);
    case Reason::MissingReturn:
        //: %1 is a word of the programming language.
        return tr("On a real micro:bit, this function must always end with “%1” and a value.")
            .arg("return");
    case Reason::TooBig:
        return tr("The program is too big for a real micro:bit.");
    case Reason::Other:
        return tr("A real micro:bit does not accept this code (MakeCode's error %1). Try to write "
                  "it another way.")
            .arg(code);
    }
    Q_UNREACHABLE();
}

QString Refusal::fullMessage() const
{
    //: %1 is a line number in the code, %2 says what is wrong there.
    return span.line > 0 ? Diagnostic::tr("Line %1: %2").arg(QString::number(span.line), message())
                         : message();
}

} // namespace snake
