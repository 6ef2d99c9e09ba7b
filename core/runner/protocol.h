#pragma once

#include "compiler.h"
#include "sandbox.h"

#include <optional>

// The lines that pass between the app and the sandbox; see docs/architecture.md.

namespace snake::protocol {

/// What happened during an advance, and where the program now stands.
struct Reply
{
    Millis now = -1;
    std::optional<Millis> next;
    bool finished = false;
    qint64 step = 0;
    std::optional<int> heldMark;
    QList<Event> events;
};

[[nodiscard]] QByteArray load(const Program &program, quint32 seed);
[[nodiscard]] QByteArray advance(Millis until, const QList<KeyChange> &keys,
                                 const Sandbox::Stops &stops);
[[nodiscard]] QByteArray look();
[[nodiscard]] QByteArray endRun();
[[nodiscard]] QByteArray again(quint32 seed);

/// Nothing if the line is malformed: the child runs a pupil's code, and is not trusted.
[[nodiscard]] std::optional<Reply> parseReply(const QByteArray &line, const Program &program);

/// All but the time, the step and whether it is held.
[[nodiscard]] Moment parseLook(const QByteArray &line, const Program &program);

} // namespace snake::protocol
