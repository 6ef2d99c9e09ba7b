#pragma once

#include "playfield/ledfield.h"

namespace snake {

/// An UNO R4 WiFi with four buttons beside it.
class ArduinoField : public LedField
{
public:
    ArduinoField();

protected:
    void paintDevice(QPainter &painter) const override;
};

} // namespace snake
