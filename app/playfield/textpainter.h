#pragma once

#include <QFont>

#include <functional>

class QPainter;

namespace snake {

/// Paints the texts of one picture. For a sign that a font lacks, Qt searches every font on the
/// computer, which takes milliseconds each time. When that has gone on too long, such signs become
/// empty boxes.
class TextPainter
{
public:
    explicit TextPainter(QPainter &painter) : m_painter(painter) {}

    /// Sets the font, and calls `draw`.
    void paint(QFont font, QStringView text, const std::function<void()> &draw);

private:
    QPainter &m_painter;
    qint64 m_searchedNs = 0;
};

} // namespace snake
