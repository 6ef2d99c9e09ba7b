#pragma once

#include "diagnostic.h"

namespace snake {

/// Why MakeCode will not put a program on a real micro:bit. It is put into words when shown.
struct Refusal
{
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    enum class Reason {
        UsesVar,
        NotInMakeCode,
        UnknownName,
        NoSuchMember,
        NameTaken,
        UsedTooEarly,
        NeedsType,
        NeedsConstructor,
        WrongType,
        MixedTypes,
        ArgumentCount,
        MissingReturn,
        TooBig,
        Other,
    };

    Reason reason = Reason::Other;
    Span span;
    /// The beginning of the code that it is about.
    QString subject;
    /// The number of TypeScript's or MakeCode's error.
    int code = 0;

    /// From the compiler's error. `start` is negative if that has no place in the program.
    [[nodiscard]] static Refusal at(const QString &source, int start, int length, int code);

    [[nodiscard]] QString message() const;
    /// The message with its line, where it has one.
    [[nodiscard]] QString fullMessage() const;
};

} // namespace snake
