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
    m_trial = std::make_unique<Trial>(m_sandbox, *program, seed, m_warning);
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
                       || f.complaint == Complaint::CannotFollow;
            };
            if (!furthest || (isVague(*furthest) && !isVague(failure)))
                furthest = failure;
        }
    }
    throw furthest.value_or(Failure());
}

void Examination::learnStart()
{
    if (std::exchange(m_knowsStart, true))
        return;
    QList<Habits> candidates;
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
    learn(candidates, [this] {
        Player::Brief plain = brief();
        // Food beside the snake can make one start look like another, so look at several.
        for (int game = 0; game < (hasRule("food") ? 3 : 2); ++game) {
            const Round round = playUntil(isUnfed, strategy::straightOn(), plain);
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
    learnStart();
    if (std::exchange(m_knowsSteering, true))
        return;
    QList<Habits> candidates(3, m_habits);
    candidates[0].lag = candidates[2].lag = 0;
    candidates[2].needsHolding = true;
    learn(candidates, [this] { playUntil(isUnfed, strategy::turns("llslls"), brief()); });
}

Player::Brief Examination::brief() const
{
    return {.food = hasRule("eating") ? Tracker::Food::Eaten
                    : hasRule("food") ? Tracker::Food::Shown
                                      : Tracker::Food::None,
            .startKey = hasRule("start-screen") ? "a" : "",
            .judgesPace = m_step.checks.contains("pace"),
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
    try {
        return play(strategy, crash);
    } catch (Failure &failure) {
        using enum Complaint;
        if (QList{WrongPicture, NothingLit, WrongWay, DoesNotMove, EndsEarly, FoodJumps, Trail}
                .contains(failure.complaint))
            failure.complaint = NotReset;
        throw;
    }
}

Examination::Ending Examination::awaitStartScreen(const Round &round)
{
    const Millis crash = trial().screen().time;
    Ending ending;
    while (!m_startScreen.contains(trial().screen().picture)) {
        ending.pictures << trial().screen().picture;
        if (!trial().next(crash + longestGameOverMs))
            trial().fail(Complaint::NoReturnToStart, {}, {}, crash + 4000);
    }
    if (const Millis shown = trial().screen().time - crash; shown < shortestGameOverMs)
        trial().fail(Complaint::GameOverTooShort, {}, QString::number(shown));
    watchStartScreen(startScreenMs / 2);
    ending.tones = trial().tones(round.moves.isEmpty() ? round.startedAt : round.moves.last().time,
                                 trial().now());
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
