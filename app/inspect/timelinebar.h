#pragma once

#include "liverun.h"

#include <QAbstractSlider>

namespace snake {

/// The run's time as a slider, with its key presses above and its sounds below.
class TimelineBar : public QAbstractSlider
{
    Q_OBJECT

public:
    explicit TimelineBar(LiveRun &run);

    [[nodiscard]] int xOf(Millis time) const;
    [[nodiscard]] QSize sizeHint() const override { return {200, 38}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRect track() const;
    /// The time that the track stands for, which is never so short that the first seconds race.
    [[nodiscard]] Millis span() const;

    LiveRun &m_run;
};

} // namespace snake
