#include "player.h"

#include "stopping.h"

namespace snake {
namespace {

using game::Outcome;

/// At a slower pace, blinking food shows up in time to steer by.
constexpr Millis quickMove = 450;
/// A move that cannot be seen is taken to have been made this long after it was due.
constexpr Millis unseenMoveMargin = 25;
constexpr Millis longestBlink = 560;
constexpr Millis longestWithoutFood = 1500;
constexpr Millis longestDarkFood = 2000;

/// How long a wrong picture may stand while a sound plays: before a move, and before a game over.
constexpr Millis longestHalfMove = 700;
constexpr Millis longestHalfCrash = 3500;
/// A picture with more cells beside the snake is no snake.
constexpr int mostStrayCells = 3;

constexpr Millis shortestTap = 25;
constexpr Millis longestTap = 110;
constexpr int tapsInAMove = 8;
constexpr Millis longestRestartHold = 600;

/// Too quick a move is well under the course's own limit, which a pupil may lower a little.
constexpr double leastShareOfFloor = 0.7;
constexpr Millis neverTooQuick = 85;
/// Too quick a pace within these moves was there from the start.
constexpr int openingMoves = 4;
constexpr int fullBrightness = 255;

/// By then, a change is more likely the next move than a part of the last.
Millis mostOf(Millis interval)
{
    return interval * 7 / 10;
}

bool hasEaten(const Tracker &state)
{
    return state.game().outcome() == Outcome::Ate;
}

} // namespace

Player::Player(Trial &trial, const Habits &habits, Brief brief)
    : m_trial(trial), m_habits(habits), m_conventions(conventionsOf(habits.rules)),
      m_brief(std::move(brief)), m_state(habits.rules, m_brief.food),
      // The first move may follow the start at once, so the referee never steers it.
      m_committed(1 + habits.lag, habits.rules.heading), m_interval(habits.firstInterval)
{
}

Round Player::play(const Strategy &strategy)
{
    startGame();
    std::optional<Round::End> end;
    while (!end) {
        steer(strategy);
        end = playMove();
    }
    m_round.end = *end;
    return m_round;
}

void Player::startGame()
{
    const QString &key = m_brief.startKey;
    const BoardConventions &board = m_trial.conventions();
    const bool holdsKey = board.holdsRestartKey && key == board.restartKey;
    if (!key.isEmpty())
        m_trial.press(key, 1, holdsKey ? longestRestartHold : longestTap);
    const Millis pressedAt = m_trial.now();
    if (const std::optional<Tracker> state = awaitSnake()) {
        m_round.startedAt = m_foodSeenAt = m_trial.screen().time;
        if (holdsKey)
            m_trial.release(key);
        accept(*state, m_round.startedAt);
        m_followed = 1;
        m_followedAt = m_round.startedAt;
        noteFood(m_trial.screen());
    } else if (key.isEmpty()) {
        m_trial.failPicture(m_state.picture(), m_trial.screen());
    } else {
        m_trial.failAt(pressedAt + Trial::timeToNotice,
                       m_conventions.waitsToStart ? Complaint::DoesNotStart : Complaint::NoNewGame,
                       keyLabel(key));
    }
}

std::optional<Tracker> Player::awaitSnake()
{
    QList<Tracker> states{m_state, afterComingMove()};
    if (const auto fed = m_state.afterUnseenFood(m_committed.first()))
        states << *fed;
    if (m_habits.movesBeforeDrawing)
        states.move(0, states.size() - 1);

    const Millis deadline = m_trial.now() + Trial::patience;
    while (const std::optional<Trial::Shown> shown = m_trial.next(deadline)) {
        if (std::optional<Tracker> state = recognise(*shown, states))
            return state;
        // The food may be there before the snake's first move.
        const bool isOnlyFood =
            m_conventions.cellsStayDrawn && m_state.awaitsFood() && shown->picture.count() == 1;
        if (!shown->picture.isBlank() && !isOnlyFood && !isOtherPicture(shown->picture)
            && !isSoonReplaced(*shown, shown->time, 2 * halfDrawnMs(), halfDrawnMs()))
            m_trial.failPicture(m_state.picture(), *shown, m_state.likelyFood(shown->picture));
    }
    return std::nullopt;
}

void Player::steer(const Strategy &strategy)
{
    if (!m_heldKey.isEmpty())
        m_trial.release(std::exchange(m_heldKey, {}));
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
        if (m_committed.last() != game.heading())
            pressTurn(game.heading(), m_committed.last());
    }
}

void Player::pressTurn(game::Direction from, game::Direction to)
{
    const QString key = keyToTurn(from, to);
    if (m_habits.needsHolding) {
        m_heldKey = key;
        m_trial.press({.key = key, .down = true});
        return;
    }
    const bool hasTwoButtons = m_conventions.steering == Conventions::Steering::TwoButtons;
    const Millis length = m_habits.outrunsTaps
                              ? shortestTap
                              : std::clamp(m_interval / tapsInAMove, shortestTap, longestTap);
    m_trial.press(key, 1, length);
    // A button counts when it comes up, and a key when it goes down.
    m_tapCountsAt = m_trial.now() + 1 + (hasTwoButtons ? length + foreverJitterMs : 0);
    if (m_brief.pressesTwice) {
        const QString second = !hasTwoButtons        ? keyToTurn(from, opposite(from))
                               : m_brief.pressesBoth ? keyToTurn(from, opposite(to))
                                                     : key;
        m_trial.press(second, 1 + 2 * length, length);
    }
}

std::optional<Round::End> Player::playMove()
{
    if (m_stopAtMove && m_state.game().moves() >= *m_stopAtMove)
        return Round::End::Stopped;
    const Tracker next = afterComingMove();
    if (next.game().outcome() == Outcome::Won) {
        m_round.won = next.game();
        return Round::End::Won;
    }
    if (next.game().isOver() && !m_brief.judgesCrash)
        return Round::End::Stopped;
    if (next.game().isOver())
        m_trial.startRecording();
    if (next.game().isOver() && m_conventions.ending == Conventions::Ending::Stops) {
        // Halfway between the crash and the move that would follow it.
        if (!m_heldKey.isEmpty())
            m_trial.release(m_heldKey, m_trial.now() + m_interval * 3 / 2);
        m_round.afterEnd = watchItStop(m_trial, m_state, m_committed.first(), m_interval);
        return Round::End::GameOver;
    }
    return followMove(next);
}

std::optional<Round::End> Player::followMove(const Tracker &next)
{
    const std::int64_t movesBefore = m_state.game().moves();
    // Eating changes nothing on the screen until the new food blinks on, which at a quick pace
    // can be too late. The referee then goes by the clock.
    const bool goesByClock = hasEaten(next) && foodBlinks() && m_interval < quickMove;
    const Millis deadline = moveIsDue() + (goesByClock ? unseenMoveMargin : Trial::patience);
    const Trial::Shown before = m_trial.screen();
    // With any food that turns up before the move.
    Tracker informedNext = next;
    std::optional<Trial::Shown> firstMisfit;
    while (const std::optional<Trial::Shown> shown = m_trial.next(deadline)) {
        const QList<Tracker> states =
            possibleStates(informedNext, shown->time, showsMealInColours(next, before, *shown));
        if (followPicture(*shown, states)) {
            if (m_state.game().moves() > movesBefore)
                return std::nullopt;
            firstMisfit.reset();
            informedNext = afterComingMove();
        } else if (m_brief.endsAtSecondFood && showsSecondFood(*shown, states)) {
            m_round.sawSecondFood = true;
            return Round::End::Stopped;
        } else if (isOtherPicture(shown->picture)) {
            // A snake that raced into a wall has gone wrong before its skull.
            const bool hasRaced =
                firstMisfit && !planned().game().isOver()
                && m_state.after(m_state.game().heading()).seenAs(firstMisfit->picture);
            return judgeMisfit(hasRaced ? *firstMisfit : *shown);
        } else if (!excusesMisfit(*shown, next.game().isOver(), firstMisfit)) {
            return judgeMisfit(*firstMisfit);
        }
    }
    if (!goesByClock)
        return judgeStandstill();
    accept(next, deadline);
    return std::nullopt;
}

/// Staying, moving, or eating unnoticed and then moving on; the likeliest first.
QList<Tracker> Player::possibleStates(const Tracker &next, Millis time, bool hasMoved) const
{
    QList<Tracker> states{m_state, next};
    if (const auto fed = m_state.afterUnseenFood(m_committed.first()))
        states << *fed;
    if (hasEaten(states.last()))
        states << states.last().after(m_committed.value(1, m_committed.first()));
    states.removeIf([](const Tracker &state) { return state.game().isOver(); });
    if (hasMoved)
        states.removeFirst();
    // Food that appears straight ahead looks just like a move that uncovers food under the tail.
    // Blinking would have shown it sooner, so this late it is the move.
    const Millis blink = m_conventions.foodMayBlink || m_habits.blinks ? longestBlink : 0;
    if (m_state.awaitsFood() && states.size() > 1
        && time - m_foodSeenAt > std::max(blink, mostOf(m_interval)))
        states.swapItemsAt(0, 1);
    return states;
}

/// New food in the cell that the tail has just left changes only colours.
bool Player::showsMealInColours(const Tracker &next, const Trial::Shown &before,
                                const Trial::Shown &shown) const
{
    const auto isRecoloured = [&](game::Cell cell) {
        return shown.colourAt(cell) != before.colourAt(cell);
    };
    return hasEaten(next) && shown.picture == before.picture
           && (isRecoloured(next.game().head()) || isRecoloured(m_state.game().body().back()));
}

/// Goes on to the state that the picture shows. False if it shows none of them.
bool Player::followPicture(const Trial::Shown &shown, const QList<Tracker> &states)
{
    const std::optional<Tracker> state = recognise(shown, states);
    if (!state)
        return false;
    // The same picture may be a further move, with the new food hidden under the tail.
    if (const auto other = states.last().seenAs(shown.picture);
        other && other->foodWasOnSnake() && state->game().score() > m_state.game().score())
        m_suspicion = other;
    accept(*state, shown.time);
    noteFood(shown);
    return true;
}

std::optional<Tracker> Player::recognise(const Trial::Shown &shown, const QList<Tracker> &states)
{
    for (const Tracker &state : states) {
        std::optional<Tracker> seen = state.seenAs(shown.picture);
        // A new head that is drawn before the old tail goes dark looks like food for a moment.
        if (seen && state.awaitsFood() && !seen->awaitsFood() && !m_trial.isFullyDrawn(shown))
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
    if (ate) {
        if (foodBlinks() && (time > moveIsDue() || m_interval < quickMove))
            m_unsureUntilMove = state.game().moves() + 1 + m_habits.lag;
        m_foodSeenAt = time;
        m_foodDarkSince.reset();
    }
    for (std::int64_t i = 0; i < made; ++i) {
        const bool isMeal = ate && i == 0;
        const bool mayShowLate = isMeal && !m_round.moves.isEmpty();
        m_round.moves << Round::Move{.time = mayShowLate ? std::min(time, moveIsDue()) : time,
                                     .ate = isMeal};
        const game::Direction direction = m_committed.takeFirst();
        if (m_committed.isEmpty() && i + 1 < made)
            m_committed << direction;
    }
    m_state = state;
    m_round.meals = state.game().score();
    if (made > 0) {
        m_followed += int(made);
        m_followedAt = time;
        notePace(time);
    }
}

void Player::notePace(Millis time)
{
    const Millis interval = m_round.latestInterval();
    if (interval <= 0)
        return;
    m_interval = interval;
    judgePace(time);
}

void Player::judgePace(Millis time) const
{
    if (m_brief.judgesPace && (m_brief.needsSpeedLimit || m_round.meals == 0)
        && m_interval < quickestMove())
        failTooQuick(time);
}

void Player::noteFood(const Trial::Shown &shown)
{
    const std::optional<game::Cell> food = m_state.food();
    if (!food) {
        if (isFoodOverdue(shown.time))
            m_trial.failAt(shown.time, Complaint::NoFood);
        return;
    }
    m_foodWasCovered |= m_brief.food == Tracker::Food::Shown && m_state.game().isOnSnake(*food);
    if (m_brief.judgesFoodPlace && m_state.foodWasOnSnake())
        failFoodOnSnake({*food}, shown.time);
    if (!shown.picture.contains({*food})) {
        m_foodDarkSince = m_foodDarkSince.value_or(shown.time);
        if (!m_foodWasCovered && shown.time - *m_foodDarkSince > longestDarkFood)
            m_trial.failAt(shown.time, Complaint::FoodVanishes, m_trial.describe({*food}));
        return;
    }
    const game::Game &game = m_state.game();
    const auto brightness = [&](game::Cell cell) {
        return shown.frame.levels.value(m_habits.rules.indexOf(cell), fullBrightness);
    };
    m_round.sawFood = true;
    m_round.foods.insert(game.score(), *food);
    if (!game.isOnSnake(*food))
        m_round.foodColour = shown.colourAt(*food);
    m_round.sawFoodInOwnColour |=
        shown.colourAt(*food) != shown.colourAt(game.body().back()) && !game.isOnSnake(*food);
    m_round.sawDimFood |= brightness(*food) < brightness(game.head());
    if (shown.time - m_foodDarkSince.value_or(shown.time) > halfDrawnMs()) {
        m_round.sawBlink = true;
        m_round.blinks << shown.time;
    }
    m_foodDarkSince.reset();
}

bool Player::isFoodOverdue(Millis time) const
{
    // Until the lesson keeps food off the snake, the snake may wipe it out.
    const bool mayBeGone = m_conventions.cellsStayDrawn && m_brief.food == Tracker::Food::Shown
                           && !m_brief.judgesFoodPlace;
    return !mayBeGone && m_state.awaitsFood()
           && m_state.movesSincePlacing() > m_state.game().length()
           && time - m_foodSeenAt > longestWithoutFood;
}

bool Player::showsSecondFood(const Trial::Shown &shown, const QList<Tracker> &states)
{
    const auto hasTwoFoods = [&](const Tracker &state) {
        const Picture snake(state.game());
        return shown.picture.contains(snake) && (shown.picture - snake).count() == 2;
    };
    return std::ranges::any_of(states, hasTwoFoods) && m_trial.isFullyDrawn(shown);
}

/// Whether a wrong picture may be on the way to a right one. The time for that runs from the
/// `first` in a row, which this sets.
bool Player::excusesMisfit(const Trial::Shown &shown, bool crashes,
                           std::optional<Trial::Shown> &first)
{
    if (!first && crashes && shown.picture.isBlank() && m_state.game().length() > 1)
        return true;
    if (!first)
        first = shown;
    // Text that scrolls in after a crash takes a few columns to look like anything. A snake that
    // has gone through a wall takes a whole move to show its skull.
    const Millis forCrash = crashes ? std::min(mostOf(m_interval), longestHalfMove) : 0;
    return isSoonReplaced(shown, first->time, std::max(2 * halfDrawnMs(), forCrash),
                          crashes ? longestHalfCrash : longestHalfMove);
}

/// A wrong picture is no fault if it is soon replaced: it was half drawn, or stood during a sound
/// that the program waited for.
bool Player::isSoonReplaced(const Trial::Shown &shown, Millis since, Millis inSilence,
                            Millis longest)
{
    const auto afterSound = [&] { return m_trial.soundEnds() + halfDrawnMs(); };
    for (Millis until = std::max(since + inSilence, afterSound()); shown.time < until;
         until = afterSound()) {
        if (!m_trial.staysUntil(std::min(until, since + longest + halfDrawnMs())))
            return true;
        if (afterSound() <= until || m_trial.now() >= since + longest)
            break;
    }
    return false;
}

/// Not a snake at all, but a skull or the like.
bool Player::isOtherPicture(const Picture &picture) const
{
    const Picture snake(m_state.game());
    return m_brief.startScreen.contains(picture)
           || (!m_brief.startKey.isEmpty()
               && ((picture - snake).count() > mostStrayCells
                   || (!picture.isBlank() && (snake - picture).count() > 2 * mostStrayCells)));
}

/// Whether the picture is a move on from the other reading of the last meal.
bool Player::bearsOutSuspicion(const Picture &picture) const
{
    return m_suspicion && m_suspicion->game().moves() >= m_state.game().moves()
           && std::ranges::any_of(game::allDirections, [&](game::Direction direction) {
                  const Tracker next = m_suspicion->after(direction);
                  return next.game().isOver() ? isOtherPicture(picture)
                                              : next.seenAs(picture).has_value();
              });
}

Round::End Player::judgeMisfit(const Trial::Shown &shown)
{
    const bool otherPicture = isOtherPicture(shown.picture);
    if (otherPicture && planned().game().isOver() && !m_brief.startScreen.contains(shown.picture))
        return Round::End::GameOver;
    if (isUnsure() || (otherPicture && hasEaten(afterComingMove()) && foodBlinks()))
        return Round::End::LostTrack;
    const game::Direction heading = m_state.game().heading();
    // A move may be worked out a while before it is drawn.
    const bool pressWasLate = m_committed.first() != heading
                              && m_tapCountsAt - m_followedAt > mostOf(shown.time - m_followedAt);
    if (pressWasLate && otherPicture && m_state.after(heading).game().isOver())
        return Round::End::LostTrack;
    if (pressWasLate && m_state.after(heading).seenAs(shown.picture)) {
        m_round.outrunIn = m_interval = std::max<Millis>(shown.time - m_followedAt, 1);
        judgePace(shown.time);
        return Round::End::LostTrack;
    }
    // Food that blinks at a quick pace can be anywhere.
    if (m_brief.judgesFoodPlace && bearsOutSuspicion(shown.picture)) {
        if (foodBlinks())
            return Round::End::LostTrack;
        failFoodOnSnake(m_suspicion->picture() - Picture(m_suspicion->game()), shown.time);
    }
    failMisfit(m_trial, comingMove(), shown, otherPicture);
}

Round::End Player::judgeStandstill() const
{
    // It may have crashed straight ahead, before the press that was to turn it.
    const game::Direction heading = m_state.game().heading();
    if (isUnsure()
        || (m_conventions.ending == Conventions::Ending::Stops && m_committed.first() != heading
            && m_state.after(heading).game().isOver()))
        return Round::End::LostTrack;
    failStandstill(m_trial, comingMove(), moveIsDue() + Trial::timeToSeeItStand);
}

void Player::failTooQuick(Millis time) const
{
    const bool spedUp = m_round.moves.size() > openingMoves;
    m_trial.failAt(time, {.complaint = spedUp ? Complaint::NoSpeedLimit : Complaint::TooFast,
                          .seen = QString::number(m_interval),
                          .clue = {.numbers = {spedUp ? 0 : double(m_interval)}}});
}

void Player::failFoodOnSnake(const Picture &food, Millis time) const
{
    m_trial.failAt(time, {.complaint = Complaint::FoodOnSnake, .seen = m_trial.describe(food)});
}

QString Player::keyToTurn(game::Direction from, game::Direction to) const
{
    return m_brief.keys.value(int(to), keyFor(m_habits.rules, from, to));
}

ComingMove Player::comingMove() const
{
    const game::Direction direction = m_committed.first();
    return {m_state, direction, keyLabel(keyToTurn(m_state.game().heading(), direction)),
            m_round.moves.value(m_round.moves.size() - 1 - m_habits.lag).time};
}

Tracker Player::planned() const
{
    Tracker state = m_state;
    for (const game::Direction direction : m_committed)
        state = state.after(direction);
    return state;
}

Millis Player::quickestMove() const
{
    return std::min(neverTooQuick, Millis(leastShareOfFloor * m_habits.rules.pace.floorMs));
}

} // namespace snake
