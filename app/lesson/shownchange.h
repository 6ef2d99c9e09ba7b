#pragma once

#include <QWidget>

namespace snake {

class CodeView;

/// "Show me": the lesson's change, to read beside the pupil's own program.
class ShownChange : public QWidget
{
    Q_OBJECT

public:
    ShownChange();

    void open(const QString &before, const QString &after);
    [[nodiscard]] CodeView *view() const { return m_view; }

signals:
    void useChosen();

private:
    CodeView *m_view;
};

} // namespace snake
