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
    Card(const QString &name, const QString &icon, const Text &title);

protected:
    /// Beside the title.
    QHBoxLayout *header() { return m_header; }
    QVBoxLayout *body() { return m_body; }

private:
    QHBoxLayout *m_header = new QHBoxLayout;
    QVBoxLayout *m_body = new QVBoxLayout;
};

} // namespace snake
