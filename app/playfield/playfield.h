#pragma once

#include "event.h"

#include <QSet>
#include <QWidget>

namespace snake {

/// A drawn device that shows frames and passes on keys and clicks. A subclass paints in units of
/// its own choosing; this class fits them to the widget.
class Playfield : public QWidget
{
    Q_OBJECT

public:
    void setFrame(const Frame &frame);
    [[nodiscard]] const Frame &frame() const { return m_frame; }

    /// The middle of a key's button on the device, in the widget's coordinates.
    [[nodiscard]] QPoint buttonCentre(const QString &key) const;
    /// Tells how to play, for when this widget has the keyboard.
    [[nodiscard]] virtual QString keyHint() const = 0;

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 160}; }

signals:
    /// Keys are `up`, `down`, `left`, `right`, `space` and lower-case letters.
    void keyChanged(const QString &key, bool down);
    void focusChanged();

protected:
    struct Button
    {
        QString key;
        QRectF area;
    };

    Playfield(QSizeF size, QList<Button> buttons);

    virtual void paintDevice(QPainter &painter) const = 0;
    /// Lets a device answer to other keys than its own.
    [[nodiscard]] virtual QString deviceKey(const QString &key) const { return key; }
    [[nodiscard]] const QList<Button> &buttons() const { return m_buttons; }
    [[nodiscard]] bool isDown(const QString &key) const { return m_down.contains(key); }

    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QString buttonAt(QPointF position) const;
    void setDown(const QString &key, bool down);

    QSizeF m_size;
    QList<Button> m_buttons;
    Frame m_frame;
    QSet<QString> m_down;
    QString m_clickedKey;
};

} // namespace snake
