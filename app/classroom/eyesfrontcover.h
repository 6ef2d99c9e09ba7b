#pragma once

#include <QPointer>
#include <QWidget>

namespace snake {

/// Takes the place of the screens while the teacher wants everyone's attention.
class EyesFrontCover : public QWidget
{
    Q_OBJECT

public:
    explicit EyesFrontCover(QWidget *screens);

    /// Afterwards, the keyboard is where it was.
    void setCovering(bool covering);

private:
    QWidget *m_screens;
    QPointer<QWidget> m_focused;
};

} // namespace snake
