#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

namespace snake {

/// A JavaScript context, and a second one that its script may ask for. Only one engine exists at a
/// time. All use of JavaScriptCore, or on Windows of QuickJS, is behind this class.
///
/// Scripts get a single global, `host`; common/channel.ts describes it.
class Engine
{
public:
    using Exchange = std::string (*)(const std::string &);

    /// Call before the first engine is made. The garbage collector otherwise paces itself by the
    /// computer's memory, and a large script would outgrow the process's cap.
    static void assumeMemory(std::size_t bytes);
    /// Call before the first engine is made. It then collects garbage early and only interprets,
    /// which halves the memory of a large script.
    static void saveMemory();

    explicit Engine(Exchange exchange, Exchange terminal = nullptr, Exchange library = nullptr);
    ~Engine();
    Engine(const Engine &) = delete;
    Engine &operator=(const Engine &) = delete;

    /// False, with the reason on standard error, if the script throws.
    [[nodiscard]] bool evaluate(const char *script);

    /// Calls `host.turn` until it gives false. Promise jobs run after each call. False if it
    /// throws.
    [[nodiscard]] bool runTurns();

    /// The memory behind `host.mark`, which can be read even while the engine is crashing.
    [[nodiscard]] const volatile std::int32_t *mark() const { return m_mark; }

    /// What one kind of engine keeps.
    struct State;

private:
    /// `host.note`.
    static std::string swapNote(const std::string &next)
    {
        static std::string note;
        return std::exchange(note, next);
    }

    std::unique_ptr<State> m_state;
    const volatile std::int32_t *m_mark = nullptr;
};

} // namespace snake
