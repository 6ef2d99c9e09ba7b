#include "clock.h"

#include "confinement.h"
#include "json.h"
#include "matrix.h"
#include "parentline.h"
#include "pins.h"
#include "serial.h"
#include "variables.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace snake::clock {
namespace {

using std::int64_t;
using std::to_string;

constexpr int64_t haltingSteps = 2'000'000;
constexpr int64_t haltingBranches = 20'000'000;
constexpr int64_t pollMicros = 20;
/// Lets a loop print every reading of a button without reaching the limit on output.
constexpr int64_t outputMicros = 250;
constexpr int64_t frameMicros = 20'000;
constexpr std::size_t mostEventsPerSecond = 20'000;
constexpr std::size_t mostCharactersPerSecond = 1'000'000;
constexpr int mostComparisonsPerMilli = 3;
/// In live play a polling sketch is run in slices of this length, not every millisecond.
constexpr Millis liveSlice = 10;

struct Key
{
    Millis time;
    std::string name;
    bool down;
};

/// The parent's latest advance.
struct Order
{
    bool stopAtFrame = false;
    int64_t stopAtStep = 0;
    std::vector<std::pair<int, int>> breakpoints;
    /// The parent takes it that the sketch gets at least this far.
    Millis earliestStop = 0;
    bool isLivePlay = false;
};

/// What the present round of `loop()` has done.
struct Round
{
    int64_t startMicros = 0;
    bool polled = false;
    bool hadEffect = false;
};

struct Run
{
    int mark = -1;
    int64_t steps = 0;
    /// The sooner of `checkAtStep` and a stop, so that an ordinary statement makes one comparison.
    int64_t attendAtStep = 0;
    int64_t checkAtStep = 0;
    int64_t polledAtStep = 0;
    int64_t branches = 0;
    /// Time that has passed other than by steps, which cost a microsecond each.
    int64_t waitedMicros = 0;
    int64_t framedAtMicros = 0;
    /// Until then, a poll has nothing to do but count.
    int64_t quietUntilMicros = 0;
    bool polledSinceOutput = false;

    Round round;
    Millis comparedAt = -1;
    int comparisons = 0;
    bool comparedLastRound = false;

    Order order;
    Millis horizon = -1;
    Millis promised = 0;
    std::deque<Key> keys;
    std::string events;
    Millis outputSecond = 0;
    std::size_t outputEvents = 0;
    std::size_t outputCharacters = 0;
    std::optional<std::uint32_t> nextSeed;
} run;

int64_t micros()
{
    return run.waitedMicros + run.steps;
}

void planAttention()
{
    const Order &order = run.order;
    run.attendAtStep = !order.breakpoints.empty() ? 0
                       : order.stopAtStep > run.steps
                           ? std::min(run.checkAtStep, order.stopAtStep - 1)
                           : run.checkAtStep;
}

void obey(const json::Value &advance)
{
    const Millis until = advance["until"].number;
    Order order{advance["stopAtFrame"].number != 0, advance["stopAtStep"].number};
    order.earliestStop = std::min(until, run.promised);
    for (const json::Value &range : advance["breakpoints"].items)
        order.breakpoints.emplace_back(range.items.at(0).number, range.items.at(1).number);
    for (const json::Value &key : advance["keys"].items) {
        run.keys.push_back(
            {key.items.at(0).number, key.items.at(1).text, key.items.at(2).number != 0});
        order.earliestStop = std::min(order.earliestStop, run.keys.back().time);
    }
    order.isLivePlay = !order.stopAtFrame && order.stopAtStep == 0 && order.breakpoints.empty()
                       && until - run.horizon <= 3 * liveSlice;
    run.order = std::move(order);
    run.horizon = until;
    run.events.clear();
    run.quietUntilMicros = 0;
    planAttention();
}

/// Gives false if the parent ends the run.
bool exchange(const std::string &reply)
{
    json::Value command = json::parse(exchangeLines(reply));
    while (command.has("look")) {
        command =
            json::parse(exchangeLines(R"({"mark":)" + to_string(run.mark) + R"(,"variables":[)"
                                      + variables::describe() + "]," + matrix::look() + '}'));
    }
    if (command.has("again"))
        run.nextSeed = std::uint32_t(command["again"].number);
    if (command.has("until"))
        obey(command);
    return command.has("until");
}

void synchronise(Millis next, bool finished = false, int held = -1)
{
    run.promised = next;
    const bool goesOn = exchange(
        R"({"now":)" + to_string(run.horizon) + R"(,"next":)" + to_string(next == never ? -1 : next)
        + R"(,"finished":)" + (finished ? "true" : "false") + R"(,"step":)" + to_string(run.steps)
        + R"(,"held":)" + to_string(held) + R"(,"events":[)" + run.events + "]}");
    if (!goesOn)
        leaveStack();
}

Millis nextPoll(Millis time)
{
    return run.order.isLivePlay ? std::max(time, run.horizon + liveSlice) : time;
}

/// Ends this advance at the present millisecond. The parent sends any later keys again.
void stopHere()
{
    run.horizon = std::min(run.horizon, std::max(millis(), run.order.earliestStop));
    std::erase_if(run.keys, [](const Key &key) { return key.time > run.horizon; });
    run.quietUntilMicros = 0;
}

void addEvent(const std::string &fields)
{
    json::append(run.events, R"({"t":)" + to_string(millis()) + ',' + fields + '}');
}

void captureFrame()
{
    run.framedAtMicros = micros();
    if (!matrix::hasNews())
        return;
    addEvent(matrix::takeNews());
    if (run.order.stopAtFrame)
        stopHere();
}

/// A short round is left to finish, so that "clear, then draw" does not flicker.
void captureFrameIfDue()
{
    if (micros() - std::max(run.framedAtMicros, run.round.startMicros) >= frameMicros)
        captureFrame();
}

Millis nextHappening()
{
    return std::min(matrix::nextFrameTime(), run.keys.empty() ? never : run.keys.front().time);
}

void deliverHappenings()
{
    while (!run.keys.empty() && run.keys.front().time <= millis()) {
        pins::setKey(run.keys.front().name, run.keys.front().down);
        run.keys.pop_front();
        noteEffect();
        pins::runInterrupts();
    }
    if (matrix::nextFrameTime() <= millis())
        matrix::showNextFrame();
}

/// Lets time pass with nothing running, until `wake` or until something happens.
void idle(Millis wake, bool isPolling = false)
{
    captureFrame();
    const auto next = [wake] { return std::min(wake, nextHappening()); };
    while (next() > run.horizon)
        synchronise(isPolling ? nextPoll(next()) : next(),
                    next() == never && !pins::hasInterrupts());
    run.waitedMicros = std::max(run.waitedMicros, next() * 1000 - run.steps);
    run.framedAtMicros = micros();
    run.polledAtStep = run.steps;
    deliverHappenings();
}

void checkLimits()
{
    run.checkAtStep = run.steps + 1000;
    captureFrameIfDue();
    // An interrupt can end a loop that reads nothing.
    if (pins::hasInterrupts() && run.steps - run.polledAtStep >= 1000)
        poll();
    if (run.steps - run.polledAtStep >= haltingSteps)
        halt();
}

[[gnu::noinline]] void attend(int position)
{
    if (run.steps > run.checkAtStep)
        checkLimits();
    const bool atBreakpoint = std::ranges::any_of(run.order.breakpoints, [=](const auto &range) {
        return position >= range.first && position < range.second;
    });
    if (run.steps == run.order.stopAtStep || atBreakpoint) {
        stopHere();
        synchronise(millis(), false, position);
    }
    planAttention();
}

[[gnu::noinline]] void attendToPoll()
{
    captureFrameIfDue();
    while (millis() > run.horizon)
        synchronise(nextPoll(millis()));
    run.quietUntilMicros = (millis() + 1) * 1000;
    deliverHappenings();
}

} // namespace

void start()
{
    run = {};
    if (!exchange({}))
        leaveStack();
}

std::optional<std::uint32_t> nextSeed()
{
    return run.nextSeed;
}

Millis millis()
{
    return micros() / 1000;
}

int64_t steps()
{
    return run.steps;
}

int mark()
{
    return run.mark;
}

void returnToMark(int mark)
{
    run.mark = mark;
}

void poll()
{
    run.waitedMicros += pollMicros;
    run.polledAtStep = run.steps;
    run.branches = 0;
    run.round.polled = run.polledSinceOutput = true;
    if (micros() >= run.quietUntilMicros)
        attendToPoll();
}

void noteEffect()
{
    run.round.hadEffect = true;
}

void wait(Millis ms)
{
    noteEffect();
    poll();
    for (const Millis wake = millis() + ms; millis() < wake;)
        idle(wake);
}

void endRound(bool (*memoryIsUnchanged)())
{
    if (std::exchange(run.comparedAt, millis()) != millis())
        run.comparisons = 0;
    const bool compares = !run.round.hadEffect && run.comparisons++ < mostComparisonsPerMilli;
    const bool isIdle = compares && memoryIsUnchanged() && run.comparedLastRound;
    run.comparedLastRound = compares;

    if (isIdle && !run.round.polled) {
        serial::flush();
        idle(never);
    } else if (isIdle && run.round.startMicros / 1000 == millis()) {
        idle(millis() + 1, true);
    } else if (isIdle || micros() - run.framedAtMicros >= frameMicros) {
        captureFrame();
    }
    run.round = {micros()};
}

void countBranch()
{
    if (!variables::isDescribing() && ++run.branches > haltingBranches)
        halt();
}

void emit(const std::string &fields, std::size_t characters)
{
    if (std::exchange(run.outputSecond, millis() / 1000) != millis() / 1000)
        run.outputEvents = run.outputCharacters = 0;
    run.outputCharacters += characters;
    if (++run.outputEvents > mostEventsPerSecond || run.outputCharacters > mostCharactersPerSecond)
        fail("too-much-output");
    addEvent(fields);
    noteEffect();
    if (std::exchange(run.polledSinceOutput, false))
        run.waitedMicros += outputMicros;
}

void halt()
{
    serial::flush();
    for (;;) {
        run.branches = 0;
        idle(never);
    }
}

void fail(std::string_view fault, std::string_view subject)
{
    if (variables::isDescribing())
        variables::giveUp();
    if (fault != "too-much-output")
        serial::flush();
    captureFrame();
    stopHere();
    addEvent(R"("fault":)" + json::quoted(fault) + R"(,"subject":)"
             + json::quoted(subject.substr(0, 200)) + R"(,"mark":)" + to_string(run.mark));
    for (;;)
        synchronise(never, true);
}

} // namespace snake::clock

namespace snake_school {

using namespace snake::clock;

void school_step(int mark)
{
    run.mark = mark;
    if (++run.steps > run.attendAtStep)
        attend(mark);
}

unsigned school_millis()
{
    poll();
    return unsigned(millis());
}

unsigned school_micros()
{
    noteEffect();
    poll();
    return unsigned(micros());
}

void school_delay(unsigned ms)
{
    wait(ms);
}

void school_delay_micros(unsigned time)
{
    const int64_t wake = micros() + time;
    wait(time / 1000);
    run.waitedMicros = std::max(run.waitedMicros, wake - run.steps);
}

} // namespace snake_school
