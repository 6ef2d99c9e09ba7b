#include "aimedseeds.h"

namespace snake {

std::array<double, 2> firstRandoms(quint32 seed)
{
    quint32 counter = seed * 0x2c9277b5U;
    std::array<double, 2> numbers{};
    for (double &number : numbers) {
        counter += 0x9e3779b9U;
        quint32 bits = (counter ^ (counter >> 16)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
        number = (bits ^ (bits >> 16)) / 4294967296.0;
    }
    return numbers;
}

QList<quint32> seedsAimedAtSnake(const game::Rules &rules)
{
    const int x = rules.head.x - rules.border;
    const int y = rules.head.y - rules.border;
    enum Way { ColumnFirst, RowFirst, OneNumber, Ways };
    const auto hits = [&](int way, const std::array<double, 2> &numbers) {
        if (way == OneNumber)
            return int(numbers[0] * rules.capacity()) == y * rules.innerWidth() + x;
        return int(numbers[way] * rules.innerWidth()) == x
               && int(numbers[1 - way] * rules.innerHeight()) == y;
    };
    QList<quint32> seeds;
    for (quint32 seed = 1; seeds.size() < Ways; ++seed) {
        if (hits(int(seeds.size()), firstRandoms(seed)))
            seeds << seed;
    }
    return seeds;
}

} // namespace snake
