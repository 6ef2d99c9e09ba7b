#pragma once

#include "common/widgets.h"
#include "sound/narrator.h"

namespace snake {

/// The button that reads a text aloud. It shows when the look asks for it.
class ReadAloudBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReadAloudBar(const Text &text);

    void stop();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    Narrator m_narrator;
    QPushButton *m_button;
    QLabel *m_noVoice;
};

} // namespace snake
