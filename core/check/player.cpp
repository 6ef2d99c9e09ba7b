#include "player.h"

#include "misfit.h"
#include "stopping.h"

namespace snake {
namespace {

/// For a move, and for whatever tune a program plays first.
constexpr Millis patience = 8000;

/// At a slower pace, blinking food shows up in time to steer by.
constexpr Millis quickMove = 450;
constexpr Millis longestBlink = 560;
constexpr Millis longestWithoutFood = 1500;

} // namespace

Player::Player(Trial &trial, const Habits &habits, Brief brief)
    : m_trial(trial), m_habits(habits), m_brief(std::move(brief)),
      m_state(habits.rules, m_brief.food),
      // The first move may follow the start at once, so the referee never steers it.
      m_committed(1 + habits.lag, habits.rules.heading), m_interval(habits.firstInterval)
{
}

Round Player::play(const Strategy &strategy)
{
    awaitFirstPicture();
    for (;;) {
        steer(strategy);
        const Tracker next = m_state.after(m_committed.first());
        const game::Outcome coming = next.game().outcome();
        if (m_stopAtMove && m_state.game().moves() >= *m_stopAtMove)
            return m_round;
        if (endsGame(coming) && (coming == game::Outcome::Won || !m_brief.judgesCrash)) {
            m_round.end = coming == game::Outcome::Won ? Round::End::Won : Round::End::Stopped;
            if (coming == game::Outcome::Won)
                m_round.won = next.game();
            return m_round;
        }
        if (endsGame(coming) && m_habits.hasArrows()) {
            if (!m_heldKey.isEmpty())
                m_trial.press({m_trial.now() + m_interval * 3 / 2, m_heldKey, false});
            m_round.afterEnd = watchItStop(m_trial, m_state, m_committed.first(), m_interval);
            m_round.end = Round::End::GameOver;
            return m_round;
        }
        if (const std::optional<Round::End> end = followMove(next)) {
            m_round.end = *end;
            return m_round;
        }
    }
}

void Player::awaitFirstPicture()
{
    QList<Tracker> states{m_state, m_state.after(m_committed.first())};
    if (const auto fed = m_state.afterUnseenFood(m_committed.first()))
        states << *fed;
    if (m_habits.movesBeforeDrawing)
        states.move(0, states.size() - 1);

    if (!m_brief.startKey.isEmpty())
        m_trial.press(m_brief.startKey, 1, m_brief.startKey == "right" ? 600 : 110);
    const Millis deadline = m_trial.now() + patience;
    while (const std::optional<Trial::Shown> shown = m_trial.next(deadline)) {
        if (const std::optional<Tracker> state = recognise(*shown, states)) {
            m_round.startedAt = m_foodSeenAt = shown->time;
            if (m_brief.startKey == "right")
                m_trial.press({0, m_brief.startKey, false});
            accept(*state, shown->time);
            noteFood(*shown);
            return;
        }
        // Where cells stay as they are drawn, the food may be there before the snake's first move.
        const bool isOnlyFood =
            m_habits.hasArrows() && m_state.awaitsFood() && shown->picture.count() == 1;
        if (!shown->picture.isBlank() && !isOnlyFood && !isOtherPicture(shown->picture)
            && !isPassing(*shown, shown->time, 2 * m_trial.instant(), m_trial.instant()))
            m_trial.failPicture(m_state.picture(), *shown);
    }
    if (m_brief.startKey.isEmpty())
        m_trial.failPicture(m_state.picture(), m_trial.screen());
    m_trial.fail(m_habits.hasArrows() ? Complaint::NoNewGame : Complaint::DoesNotStart,
                 keyLabel(m_brief.startKey), {}, deadline - patience + 1500);
}

std::optional<Round::End> Player::followMove(const Tracker &next)
{
    const std::int64_t move = m_state.game().moves();
    // With any food that turns up before the move.
    Tracker informedNext = next;
    // Eating changes nothing on the screen until the new food blinks on, which at a quick pace
    // can be too late. The referee then goes by the clock.
    const bool goesByClock = next.game().outcome() == game::Outcome::Ate
                             && (m_habits.blinks || m_round.sawBlink) && m_interval < quickMove;
    const Millis deadline = lastMoveTime() + m_interval + (goesByClock ? 25 : patience);

    const Trial::Shown before = m_trial.screen();
    std::optional<Trial::Shown> firstMisfit;
    while (const std::optional<Trial::Shown> shown = m_trial.next(deadline)) {
        QList<Tracker> states = possibleStates(informedNext);
        // New food in the cell that the tail has just left changes only colours.
        const auto isRecoloured = [&](game::Cell cell) {
            return shown->colourAt(cell) != before.colourAt(cell);
        };
        if (next.game().outcome() == game::Outcome::Ate && shown->picture == before.picture
            && (isRecoloured(next.game().head()) || isRecoloured(m_state.game().body().back())))
            states.removeFirst();
        // Food that appears straight ahead looks just like a move that uncovers food under the
        // tail. Blinking would have shown it sooner, so this late it is the move.
        const Millis blink = m_habits.hasArrows() && !m_habits.blinks ? 0 : longestBlink;
        if (m_state.awaitsFood() && states.size() > 1
            && shown->time - m_foodSeenAt > std::max(blink, m_interval * 7 / 10)) {
            states.swapItemsAt(0, 1);
        }
        if (const std::optional<Tracker> state = recognise(*shown, states)) {
            firstMisfit.reset();
            // The same picture may be a further move, with the new food hidden under the tail.
            if (const auto other = states.last().seenAs(shown->picture);
                other && other->foodWasOnSnake() && state->game().score() > m_state.game().score())
                m_suspicion = other;
            accept(*state, shown->time);
            noteFood(*shown);
            if (m_state.game().moves() > move)
                return std::nullopt;
            informedNext = m_state.after(m_committed.first());
            continue;
        }
        if (m_brief.endsAtSecondFood && showsSecondFood(*shown, states)) {
            m_round.sawSecondFood = true;
            return Round::End::Stopped;
        }
        if (isOtherPicture(shown->picture))
            return judgeMisfit(*shown);
        if (next.game().isOver() && shown->picture.isBlank() && !firstMisfit
            && m_state.game().length() > 1)
            continue;
        const Trial::Shown misfit = firstMisfit.value_or(*shown);
        firstMisfit = misfit;
        // Text that scrolls in after a crash takes a few columns to look like anything. A snake
        // that has gone through a wall takes a whole move to show its skull.
        const bool crashes = next.game().isOver();
        const Millis inSilence = std::max(2 * m_trial.instant(),
                                          crashes ? std::min<Millis>(m_interval * 7 / 10, 700) : 0);
        if (!isPassing(*shown, misfit.time, inSilence, crashes ? 3500 : 700))
            return judgeMisfit(misfit);
    }
    if (goesByClock) {
        accept(next, deadline);
        return std::nullopt;
    }
    if (move <= m_unsureUntilMove)
        return Round::End::LostTrack;
    if (m_habits.hasArrows() && move > 1)
        m_trial.fail(Complaint::StopsEarly, m_trial.describe({m_state.game().head()}), {},
                     deadline - patience + 1000);
    m_trial.fail(next.game().isOver() ? Complaint::NoGameOverPicture : Complaint::DoesNotMove, {},
                 {}, deadline - patience + 1000);
}

std::optional<Round::End> Player::judgeMisfit(const Trial::Shown &shown)
{
    const bool otherPicture = isOtherPicture(shown.picture);
    const bool eats = m_state.after(m_committed.first()).game().outcome() == game::Outcome::Ate;
    if (otherPicture && planned().game().isOver() && !m_brief.startScreen.contains(shown.picture))
        return Round::End::GameOver;
    if (m_state.game().moves() <= m_unsureUntilMove
        || (otherPicture && eats && (m_habits.blinks || m_round.sawBlink)))
        return Round::End::LostTrack;
    if (m_brief.judgesFoodPlace && m_suspicion
        && m_suspicion->game().moves() >= m_state.game().moves())
        m_trial.fail(Complaint::FoodOnSnake, {},
                     m_trial.describe(m_suspicion->picture() - Picture(m_suspicion->game())),
                     shown.time);
    // At such a pace it is the referee's press that came too late.
    if (m_brief.judgesPace && m_round.moves.size() > 4
        && m_interval < quickestMove() + m_trial.instant())
        m_trial.fail(Complaint::NoSpeedLimit, {}, QString::number(m_interval), shown.time);
    failMisfit(m_trial, m_state, m_committed.first(), shown, otherPicture);
}

/// Staying, moving, or eating unnoticed and then moving on.
QList<Tracker> Player::possibleStates(const Tracker &next) const
{
    QList<Tracker> states{m_state, next};
    if (const auto fed = m_state.afterUnseenFood(m_committed.first()))
        states << *fed;
    if (states.last().game().outcome() == game::Outcome::Ate)
        states << states.last().after(m_committed.value(1, m_committed.first()));
    states.removeIf([](const Tracker &state) { return state.game().isOver(); });
    return states;
}

std::optional<Tracker> Player::recognise(const Trial::Shown &shown, const QList<Tracker> &states)
{
    for (const Tracker &state : states) {
        std::optional<Tracker> seen = state.seenAs(shown.picture);
        // A new head that is drawn before the old tail goes dark looks like food for a moment.
        if (seen && state.awaitsFood() && !seen->awaitsFood()
            && !m_trial.staysUntil(shown.time + m_trial.instant()))
            return state;
        if (seen)
            return seen;
    }
    return std::nullopt;
}

void Player::accept(const Tracker &state, Millis time)
{
    const std::int64_t made = state.game().moves() - m_state.game().moves();
    const bool ate = state.game().score() > m_state.game().score();
    const Millis due = lastMoveTime() + m_interval;
    if (ate && (m_habits.blinks || m_round.sawBlink) && (time > due || m_interval < quickMove))
        m_unsureUntilMove = state.game().moves() + 1 + m_habits.lag;
    for (std::int64_t i = 0; i < made; ++i) {
        const bool isMeal = ate && i == 0;
        m_round.moves << Round::Move{
            isMeal && !m_round.moves.isEmpty() ? std::min(time, due) : time, isMeal};
        const game::Direction direction = m_committed.takeFirst();
        if (m_committed.isEmpty() && i + 1 < made)
            m_committed << direction;
    }
    if (ate) {
        m_foodSeenAt = time;
        m_foodDarkSince.reset();
    }
    m_state = state;
    m_round.meals = state.game().score();

    const Millis interval = made > 0 ? m_round.interval(m_round.moves.size() - 1, 1) : 0;
    m_interval = interval > 0 ? interval : m_interval;
    if (m_brief.judgesPace && (m_brief.needsSpeedLimit || m_round.meals == 0) && interval > 0
        && interval < quickestMove())
        m_trial.fail(m_round.moves.size() > 4 ? Complaint::NoSpeedLimit : Complaint::TooFast, {},
                     QString::number(interval), time);
}

void Player::noteFood(const Trial::Shown &shown)
{
    const std::optional<game::Cell> food = m_state.food();
    if (!food) {
        // Until the lesson keeps food off the snake, the snake may wipe it out.
        const bool mayBeGone = m_habits.hasArrows() && m_brief.food == Tracker::Food::Shown
                               && !m_brief.judgesFoodPlace;
        if (!mayBeGone && m_state.awaitsFood()
            && m_state.movesSincePlacing() > m_state.game().length()
            && shown.time - m_foodSeenAt > longestWithoutFood)
            m_trial.fail(Complaint::NoFood, {}, {}, shown.time);
        return;
    }
    if (m_brief.judgesFoodPlace && m_state.foodWasOnSnake())
        m_trial.fail(Complaint::FoodOnSnake, {}, m_trial.describe({*food}), shown.time);
    if (!shown.picture.contains({*food})) {
        m_foodDarkSince = m_foodDarkSince.value_or(shown.time);
        return;
    }
    m_round.sawFood = true;
    m_round.sawFoodInOwnColour |=
        shown.colourAt(*food) != shown.colourAt(m_state.game().body().back())
        && !m_state.game().isOnSnake(*food);
    m_round.sawBlink |= shown.time - m_foodDarkSince.value_or(shown.time) > m_trial.instant();
    m_foodDarkSince.reset();
    const auto level = [&](game::Cell cell) {
        return shown.frame.levels.value(m_habits.rules.indexOf(cell), 255);
    };
    m_round.sawDimFood |= level(*food) < level(m_state.game().head());
}

void Player::steer(const Strategy &strategy)
{
    if (!m_heldKey.isEmpty())
        m_trial.press({0, std::exchange(m_heldKey, {}), false});
    while (m_committed.size() <= m_habits.lag) {
        const Tracker state = planned();
        const game::Game &game = state.game();
        // After a move that went unnoticed, it is too late for all but the last of these.
        const bool inTime = m_committed.size() == m_habits.lag;
        const auto wish =
            inTime && !m_stopAtMove && !game.isOver() ? strategy(game, m_round) : game.heading();
        if (!wish)
            m_stopAtMove = game.moves();
        m_committed << wish.value_or(game.heading());
        if (m_committed.last() == game.heading())
            continue;

        const QString key = keyFor(game.rules(), game.heading(), m_committed.last());
        const Millis length = std::clamp<Millis>(m_interval / 8, 25, 110);
        if (m_habits.needsHolding)
            m_trial.press({0, m_heldKey = key, true});
        else
            m_trial.press(key, 1, length);
        if (m_brief.pressesTwice && !m_habits.needsHolding)
            m_trial.press(m_habits.hasArrows()
                              ? keyFor(game.rules(), game.heading(), opposite(game.heading()))
                              : key,
                          1 + 2 * length, length);
    }
}

/// A wrong picture is no fault if it is soon replaced: it was half drawn, or stood during a sound
/// that the program waited for.
bool Player::isPassing(const Trial::Shown &shown, Millis since, Millis inSilence, Millis longest)
{
    for (Millis until = std::max(since + inSilence, m_trial.soundEnds() + m_trial.instant());
         shown.time < until;) {
        if (!m_trial.staysUntil(std::min(until, since + longest + m_trial.instant())))
            return true;
        if (std::exchange(until, m_trial.soundEnds() + m_trial.instant()) >= until
            || m_trial.now() >= since + longest)
            break;
    }
    return false;
}

/// Not a snake at all, but a skull or the like.
bool Player::isOtherPicture(const Picture &picture) const
{
    const Picture snake(m_state.game());
    return m_brief.startScreen.contains(picture)
           || ((picture - snake).count() > 3 && !m_brief.startKey.isEmpty());
}

Tracker Player::planned() const
{
    Tracker state = m_state;
    for (const game::Direction direction : m_committed)
        state = state.after(direction);
    return state;
}

/// Well under the course's own limit, which a pupil may lower a little.
Millis Player::quickestMove() const
{
    return std::min<Millis>(85, Millis(0.7 * m_habits.rules.pace.floorMs));
}

bool Player::showsSecondFood(const Trial::Shown &shown, const QList<Tracker> &states)
{
    return std::ranges::any_of(states,
                               [&](const Tracker &state) {
                                   const Picture snake(state.game());
                                   return shown.picture.contains(snake)
                                          && (shown.picture - snake).count() == 2;
                               })
           && m_trial.staysUntil(shown.time + m_trial.instant());
}

} // namespace snake
