#include "examination.h"

#include "strategies.h"

namespace snake {
namespace {

constexpr int mostAttempts = 12;
constexpr Millis startScreenMs = 3200;
constexpr Millis shortestGameOverMs = 1000;
constexpr Millis longestGameOverMs = 20'000;

} // namespace

Examination::Examination(Compiler &compiler, Sandbox &sandbox, const Program &program,
                         const game::RuleSet &set, const Step &step)
    : m_compiler(compiler), m_sandbox(sandbox), m_program(program),
      m_step(step), m_habits{set.finished}
{
    game::Rules &rules = m_habits.rules;
    rules.length = set.at(game::Milestone::Draw).length;
    // Programs may differ on the tail's cell, and on an edge that no lesson has dealt with yet.
    rules.tailCellKills = true;
    if (!hasRule("wrapping"))
        rules.edges = game::Edges::Kill;
    if (m_habits.hasArrows())
        m_habits.firstInterval = Millis(set.lessonPaceMs);
}

Trial &Examination::begin()
{
    beginOther({}, ++m_seed);
    m_startScreen.clear();
    if (hasRule("start-screen"))
        watchStartScreen(startScreenMs);
    return trial();
}

Trial &Examination::beginOther(const QString &source, quint32 seed)
{
    const Result<Program, Diagnostic> program =
        source.isEmpty() ? m_program : m_compiler.compile(m_program.board, source);
    if (!program)
        throw Failure{Complaint::ProgramFault,
                      {},
                      {},
                      Diagnostic{program.error().problem, {}, program.error().subject}};
    m_trial = std::make_unique<Trial>(m_sandbox, *program, seed, m_warning, rules().border);
    return trial();
}

Trial &Examination::beginWithPresses(const QString &source)
{
    beginOther(source, 1);
    for (const Press &press : m_step.presses) {
        for (const KeyChange &change : tap(press.time, press.key))
            trial().press(change);
    }
    return trial();
}

void Examination::watchStartScreen(Millis length)
{
    const game::Game start(rules());
    for (const Trial::Shown &shown : trial().watch(length)) {
        // The snake's first cells, and at most a longer tail and food.
        const bool hasSnake =
            shown.picture.contains(Picture(start))
            || shown.picture.contains({start.head(), moved(start.head(), start.heading())});
        if (hasSnake && shown.picture.count() <= 4)
            trial().fail(Complaint::StartsByItself, {}, {}, shown.time);
        if (!shown.picture.isBlank() && !m_startScreen.contains(shown.picture))
            m_startScreen << shown.picture;
    }
    if (m_startScreen.isEmpty()
        || (m_startScreen.size() == 1 && trial().screen().picture.isBlank()
            && trial().staysUntil(trial().now() + length)))
        trial().fail(Complaint::NoStartScreen);
}

void Examination::learn(const QList<Habits> &candidates, const std::function<void()> &attempt)
{
    std::optional<Failure> furthest;
    const quint32 seed = m_seed;
    for (const Habits &habits : candidates) {
        m_habits = habits;
        m_seed = seed;
        try {
            attempt();
            return;
        } catch (const Failure &failure) {
            if (failure.complaint == Complaint::ProgramFault)
                throw;
            // A wrong guess at the habits ends in a plain wrong picture; any other complaint says
            // more.
            const auto isVague = [](const Failure &f) {
                return f.complaint == Complaint::WrongPicture
                       || f.complaint == Complaint::WrongCells
                       || f.complaint == Complaint::CannotFollow;
            };
            if (!furthest || (isVague(*furthest) && !isVague(failure)))
                furthest = failure;
        }
    }
    throw furthest.value_or(Failure());
}

QList<Habits> Examination::possibleStarts()
{
    QList<Habits> candidates;
    if (m_habits.hasArrows()) {
        // The lesson's snake, or whatever straight one the first picture shows in its row.
        Trial &first = begin();
        while (first.screen().picture.count() < rules().length && first.next(8000)) {
        }
        const game::Direction heading = rules().heading;
        const auto reach = [&](game::Direction direction) {
            int cells = 0;
            while (rules().growth != game::Growth::Never
                   && first.screen().picture.contains({moved(rules().head, direction, cells + 1)}))
                ++cells;
            return cells;
        };
        const int ahead = reach(heading);
        const int length = reach(opposite(heading)) + 1 + ahead;
        // Food beside the snake may have been counted in.
        for (const auto &[forward, cells] :
             {std::pair(0, rules().length), std::pair(ahead, length), std::pair(ahead - 1, length),
              std::pair(ahead - 1, length - 1), std::pair(ahead, length - 1)}) {
            for (const bool movesFirst : {false, true}) {
                Habits habits{rules(), movesFirst, 1, false, false, m_habits.firstInterval};
                habits.rules.head = moved(rules().head, heading, forward);
                habits.rules.length = cells;
                if (forward >= 0 && cells - forward >= rules().length && !habits.rules.fault())
                    candidates << habits;
            }
        }
        return candidates;
    }
    for (int extra = 0; extra <= 2; ++extra) {
        for (const bool movesFirst : {false, true}) {
            // A lag is the more forgiving guess, as long as no button is pressed.
            Habits habits{rules(), movesFirst, 1};
            habits.rules.length += extra;
            if (!rules().contains(
                    moved(rules().head, opposite(rules().heading), habits.rules.length - 1)))
                habits.rules.head = moved(rules().head, rules().heading);
            candidates << habits;
        }
    }
    return candidates;
}

void Examination::learnStart()
{
    if (std::exchange(m_knowsStart, true))
        return;
    learn(possibleStarts(), [this] {
        const auto hasSeenEnough = [](const game::Game &game, const Round &) {
            return game.moves() >= 8
                   || (game.rules().edges == game::Edges::Wrap
                       && !game.rules().contains(moved(game.head(), game.heading())));
        };
        Player::Brief plain = brief();
        // Food beside the snake can make one start look like another, so look at several.
        for (int game = 0; game < (hasRule("food") ? 3 : 2); ++game) {
            const Round round =
                playUntil(isUnfed, strategy::until(hasSeenEnough, strategy::straightOn()), plain);
            const Millis first =
                round.moves.isEmpty() ? 0 : round.moves.first().time - round.startedAt;
            if (const Millis interval = round.interval(0, 9) > 0 ? round.interval(0, 9) : first;
                interval > 0)
                m_habits.firstInterval = interval;
            if (hasRule("start-screen"))
                plain.startKey = "b";
        }
    });
}

void Examination::learnSteering()
{
    // A long snake needs a wider bend.
    if (!std::exchange(m_knowsSteering, true))
        learnTurns(m_habits.hasArrows() ? "lslslsls" : "llslls");
}

void Examination::learnTurns(const QString &script)
{
    learnStart();
    QList<Habits> candidates;
    for (const bool needsHolding : {false, true}) {
        for (int lag = 0; lag <= (needsHolding && !m_habits.hasArrows() ? 0 : 1); ++lag) {
            candidates << m_habits;
            candidates.last().needsHolding = needsHolding;
            candidates.last().lag = lag;
        }
    }
    learn(candidates, [&] { playUntil(isUnfed, strategy::turns(script), brief()); });
}

Player::Brief Examination::brief() const
{
    return {.food = hasRule("eating") ? Tracker::Food::Eaten
                    : hasRule("food") ? Tracker::Food::Shown
                                      : Tracker::Food::None,
            .startKey = hasRule("start-screen") ? "a" : "",
            .judgesPace = m_step.checks.contains("pace"),
            .needsSpeedLimit = !m_habits.hasArrows() || m_step.checks.contains("speed-floor"),
            .judgesFoodPlace = m_step.checks.contains("food-free")};
}

Round Examination::play(const Strategy &strategy, const Player::Brief &brief)
{
    Player::Brief full = brief;
    full.startScreen = m_startScreen;
    Round round = Player(trial(), m_habits, full).play(strategy);
    m_habits.blinks |= round.sawBlink;
    m_sawFood |= round.sawFood;
    return round;
}

Round Examination::playUntil(const std::function<bool(const Round &)> &suits,
                             const Strategy &strategy, const Player::Brief &brief)
{
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        begin();
        // Strategies have state, so each game gets a copy.
        if (Round round = play(Strategy(strategy), brief);
            round.end != Round::End::LostTrack && suits(round))
            return round;
    }
    trial().fail(Complaint::CannotFollow);
}

Round Examination::crashInto(game::Direction wall)
{
    learnSteering();
    Player::Brief crash = brief();
    crash.judgesCrash = true;
    return playUntil(isGameOver, strategy::intoWall(wall), crash);
}

Strategy Examination::crashing(game::Direction wall)
{
    learnSteering();
    if (!hasRule("wrapping"))
        return strategy::intoWall(wall);
    if (rules().length < 5) {
        begin().watch(1000);
        trial().fail(Complaint::TooShortToBite);
    }
    return strategy::intoItself();
}

Round Examination::fast(int moves)
{
    learnSteering();
    return playUntil(
        [moves](const Round &round) { return isUnfed(round) && round.moves.size() >= moves; },
        strategy::fastFor(moves), brief());
}

Round Examination::feast(int meals, const Strategy &then, bool endsInCrash)
{
    learnSteering();
    Player::Brief crash = brief();
    crash.judgesCrash = endsInCrash;
    return playUntil(
        [=](const Round &round) {
            return round.meals >= meals && isGameOver(round) == endsInCrash;
        },
        strategy::eat(meals, then), crash);
}

Round Examination::playAgain(const Strategy &strategy)
{
    Player::Brief crash = brief();
    crash.judgesCrash = true;
    if (m_habits.hasArrows())
        crash.startKey = boardCalled(m_program.board).hasLeds ? "right" : "space";
    try {
        return play(strategy, crash);
    } catch (Failure &failure) {
        using enum Complaint;
        if (QList{WrongPicture, WrongCells, NothingLit, WrongWay, DoesNotMove, EndsEarly,
                  StopsEarly, FoodJumps, Trail}
                .contains(failure.complaint))
            failure.complaint = NotReset;
        throw;
    }
}

Examination::Ending Examination::awaitStartScreen(const Round &round)
{
    const Millis crash = trial().screen().time;
    Ending ending;
    if (m_habits.hasArrows()) {
        for (const Frame &frame : round.afterEnd)
            m_startScreen << Picture(frame, u'.', rules().border);
        return {m_startScreen, trial().tones(round.lastMoveTime() + 1, trial().now())};
    }
    while (!m_startScreen.contains(trial().screen().picture)) {
        ending.pictures << trial().screen().picture;
        if (!trial().next(crash + longestGameOverMs))
            trial().fail(Complaint::NoReturnToStart, {}, {}, crash + 4000);
    }
    if (const Millis shown = trial().screen().time - crash; shown < shortestGameOverMs)
        trial().fail(Complaint::GameOverTooShort, {}, QString::number(shown));
    watchStartScreen(startScreenMs / 2);
    ending.tones = trial().tones(round.lastMoveTime(), trial().now());
    return ending;
}

bool isUnfed(const Round &round)
{
    return round.meals == 0;
}

bool isGameOver(const Round &round)
{
    return round.end == Round::End::GameOver;
}

} // namespace snake
