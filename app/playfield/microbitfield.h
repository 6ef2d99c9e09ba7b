#pragma once

#include "playfield/ledfield.h"

namespace snake {

/// A micro:bit with its buttons A and B.
class MicrobitField : public LedField
{
    Q_OBJECT

public:
    MicrobitField();

    [[nodiscard]] QString keyHint() const override;

protected:
    void paintDevice(QPainter &painter) const override;
    [[nodiscard]] QString deviceKey(const QString &key) const override;
};

} // namespace snake
