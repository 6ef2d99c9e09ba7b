#include "playfield/textpainter.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QSet>

namespace snake {
namespace {

constexpr qint64 longestSearchNs = 150'000'000;
/// Different ones, in one text.
constexpr qsizetype mostRareSigns = 40;
constexpr char16_t lastLatinLetter = 0x24f;

} // namespace

void TextPainter::paint(QFont font, QStringView text, const std::function<void()> &draw)
{
    QSet<QChar> rareSigns;
    for (const QChar sign : text) {
        if (sign.unicode() > lastLatinLetter)
            rareSigns << sign;
    }
    if (!rareSigns.isEmpty()
        && (m_searchedNs > longestSearchNs || rareSigns.size() > mostRareSigns))
        font.setStyleStrategy(QFont::NoFontMerging);
    QElapsedTimer timer;
    timer.start();
    m_painter.setFont(font);
    draw();
    if (!rareSigns.isEmpty())
        m_searchedNs += timer.nsecsElapsed();
}

} // namespace snake
