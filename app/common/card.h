#pragma once

#include "common/widgets.h"

#include <QBoxLayout>
#include <QFrame>

namespace snake {

/// A white panel with a title. It folds into a narrow strip, to give its neighbours the room.
class Card : public QFrame
{
    Q_OBJECT

public:
    /// As it nears `narrowest`, it drops its title to keep room for its controls.
    Card(const QString &name, const QString &icon, const Text &title, int narrowest);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    /// Called when the card's width or its contents have changed.
    virtual void fitToWidth(int available);
    /// Beside the title.
    QHBoxLayout *header() { return m_header; }
    QVBoxLayout *body() { return m_body; }

private:
    int m_narrowest;
    QLabel *m_heading;
    QHBoxLayout *m_header = new QHBoxLayout;
    QVBoxLayout *m_body = new QVBoxLayout;
};

} // namespace snake
