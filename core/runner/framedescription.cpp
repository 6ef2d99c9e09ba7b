#include "framedescription.h"

#include "drawing.h"

#include <QCoreApplication>

#include <array>

namespace snake {
namespace {

constexpr qsizetype mostNamedCells = 12;

/// The translated words of a description.
class FrameWords
{
    Q_DECLARE_TR_FUNCTIONS(FrameWords)

public:
    static QString describe(const Frame &frame, const Board &board)
    {
        QMap<QString, QStringList> cellsByName;
        for (int y = 0; y < frame.rows.size(); ++y) {
            for (int x = 0; x < frame.rows[y].size(); ++x) {
                if (const QChar letter = frame.rows[y][x]; letter != '.')
                    cellsByName[nameOf(letter, frame)] << board.cellName(x, y);
            }
        }
        QStringList sentences;
        for (const auto &[name, cells] : cellsByName.asKeyValueRange()) {
            sentences << name + ": "
                             + (cells.size() > mostNamedCells
                                    ? tr("%n cell(s)", nullptr, int(cells.size()))
                                    : cells.join(", "))
                             + '.';
        }
        sentences << Drawing::fromJson(frame.drawing).texts();
        return sentences.isEmpty() ? tr("The playfield is empty.") : sentences.join(' ');
    }

private:
    static QString nameOf(QChar letter, const Frame &frame)
    {
        if (frame.colours.contains(letter))
            return colourName(frame.colours[letter].mid(1).toInt(nullptr, 16));
        //: Said of LEDs. Their places follow, after a colon.
        const QString dim = tr("Dim");
        //: Said of LEDs. Their places follow, after a colon.
        return letter == '+' ? dim : tr("Lit");
    }

    static QString colourName(int rgb)
    {
        using Named = std::pair<int, const char *>;
        static constexpr std::array<Named, 13> named{{
            {0x000000, QT_TR_NOOP("Black")},
            {0xffffff, QT_TR_NOOP("White")},
            {0x808080, QT_TR_NOOP("Grey")},
            {0xe00000, QT_TR_NOOP("Red")},
            {0x008000, QT_TR_NOOP("Green")},
            {0x40ff40, QT_TR_NOOP("Green")},
            {0x0020e0, QT_TR_NOOP("Blue")},
            {0x40c0ff, QT_TR_NOOP("Blue")},
            {0xf0f000, QT_TR_NOOP("Yellow")},
            {0xff9000, QT_TR_NOOP("Orange")},
            {0x9000a0, QT_TR_NOOP("Purple")},
            {0xff90c0, QT_TR_NOOP("Pink")},
            {0x8b4513, QT_TR_NOOP("Brown")},
        }};
        const auto distance = [rgb](const Named &colour) {
            int sum = 0;
            for (const int shift : {0, 8, 16}) {
                const int difference = (rgb >> shift & 0xff) - (colour.first >> shift & 0xff);
                sum += difference * difference;
            }
            return sum;
        };
        return tr(std::ranges::min(named, {}, distance).second);
    }
};

} // namespace

QString describeFrame(const Frame &frame, const Board &board)
{
    return FrameWords::describe(frame, board);
}

} // namespace snake
