#pragma once

#include <QPushButton>

namespace snake {

/// A button whose text wraps.
class ChoiceButton : public QPushButton
{
public:
    /// Its object name is `choice-ID`.
    ChoiceButton(const QString &id, const QString &text);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;
};

} // namespace snake
