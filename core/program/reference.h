#pragma once

#include <QList>
#include <QString>

namespace snake {

/// A call that pupils are helped with.
struct ReferenceEntry
{
    /// Such as `led.plot`, with the lessons' name for an object. A list's members begin with `[].`,
    /// and those of a call's result with `().`.
    QString name;
    /// What follows the name when it is completed. `|` is where the cursor goes.
    QString ending;
    /// The arguments as they are shown.
    QString arguments;
    const char *explanationSource;

    /// One translated line.
    [[nodiscard]] QString explanation() const;
};

/// The `calls` of the board with that id.
[[nodiscard]] const QList<ReferenceEntry> &referenceEntries(const QString &board = {});

/// The groups that a board's calls are put together from.
namespace reference {

using Entries = QList<ReferenceEntry>;

/// What MakeCode and JavaScript have in common, and what only JavaScript has.
[[nodiscard]] Entries scriptCalls();
[[nodiscard]] Entries javaScriptCalls();
[[nodiscard]] Entries microbitCalls();
[[nodiscard]] Entries terminalCalls();
[[nodiscard]] Entries pageCalls();
[[nodiscard]] Entries canvasCalls();
[[nodiscard]] Entries jQueryCalls();
[[nodiscard]] Entries arduinoCalls();

} // namespace reference

} // namespace snake
