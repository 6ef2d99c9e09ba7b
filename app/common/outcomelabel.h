#pragma once

#include "result.h"

#include <QLabel>

namespace snake {

/// Says how something went, and takes no room while it has nothing to say.
class OutcomeLabel : public QLabel
{
    Q_OBJECT

public:
    explicit OutcomeLabel(const QString &name);

    /// `role` is `problem`, `note` or `success`.
    void say(const QString &text, const char *role = "problem");
    void sayWaiting() { say(tr("Waiting for the folder…"), "note"); }
    template <typename T>
    void sayErrorOf(const Result<T> &result)
    {
        say(result ? QString() : result.error().message);
    }
};

} // namespace snake
