#pragma once

#include <QScrollArea>

namespace snake {

/// As tall as its wrapping content where there is room, and scrolling where there is not.
class FittingScroll : public QScrollArea
{
public:
    explicit FittingScroll(QLayout *content);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
};

} // namespace snake
