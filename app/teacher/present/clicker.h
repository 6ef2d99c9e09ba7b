#pragma once

#include <QKeyEvent>

namespace snake {

class Projector;

/// While the projector is open, takes its keys from it and from the teacher's window, whichever
/// of their widgets has the keyboard. Keys that type text are left to a field that is being typed
/// in.
class Clicker : public QObject
{
public:
    explicit Clicker(Projector &projector);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Empty if the key is not the projector's.
    [[nodiscard]] std::function<void()> actionFor(const QKeyEvent &key, bool typing) const;

    Projector &m_projector;
};

} // namespace snake
