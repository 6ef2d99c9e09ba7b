#pragma once

#include "picture.h"

#include <memory>

namespace snake {

/// The game that the screen should be showing. It learns where the food is from the screen: the
/// one cell that is not snake, which may touch the snake and may be blinking.
class Tracker
{
public:
    enum class Food { None, Shown, Eaten };

    Tracker(const game::Rules &rules, Food food);

    [[nodiscard]] const game::Game &game() const { return *m_game; }
    [[nodiscard]] std::optional<game::Cell> food() const { return m_food; }
    [[nodiscard]] bool awaitsFood() const { return m_kind != Food::None && !m_food; }
    /// Whether the snake lay on the food's cell when the food was put there.
    [[nodiscard]] bool foodWasOnSnake() const
    {
        return m_food && m_snakeAtPlacing.contains({*m_food});
    }
    [[nodiscard]] std::int64_t movesSincePlacing() const { return game().moves() - m_placedAtMove; }
    [[nodiscard]] Picture picture() const;

    [[nodiscard]] Tracker after(game::Direction direction) const;
    /// The same move, had there been food in the way that has not been seen. Nothing if there
    /// cannot be.
    [[nodiscard]] std::optional<Tracker> afterUnseenFood(game::Direction direction) const;
    /// With what the picture tells of the food; nothing if it is not a picture of this game.
    [[nodiscard]] std::optional<Tracker> seenAs(const Picture &seen) const;
    /// In a picture of no game: the one cell far from all others, while the food has not been seen.
    /// Blank if there is none.
    [[nodiscard]] Picture likelyFood(const Picture &seen) const;

private:
    [[nodiscard]] Tracker moving(game::Game game, game::Direction direction) const;

    /// Shared, since a game on a large board is dear to copy.
    std::shared_ptr<const game::Game> m_game;
    Food m_kind;
    std::optional<game::Cell> m_food;
    Picture m_snakeAtPlacing;
    std::int64_t m_placedAtMove = 0;
};

} // namespace snake
