#pragma once

#include "common/settings.h"

#include <QWidget>

namespace snake {

/// The dark bar over a screen: Home, the screen's own widget, and the language.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    TopBar(QWidget *middle, Settings &settings);

    /// Puts it before the two buttons on the right.
    void add(QWidget *widget);

signals:
    void homeChosen();
};

} // namespace snake
