#pragma once

#include <QTimer>
#include <QWidget>

namespace snake {

/// Draws the last few tones as bars, higher for higher and wider for longer, and names the newest.
class ToneView : public QWidget
{
    Q_OBJECT

public:
    ToneView();

    void showTone(int hertz, int ms, double speed);
    void clear();

    [[nodiscard]] QSize minimumSizeHint() const override { return {140, 34}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Bar
    {
        int hertz;
        int ms;
    };

    QList<Bar> m_bars;
    /// Runs while the newest tone is lit.
    QTimer m_lit;
};

} // namespace snake
