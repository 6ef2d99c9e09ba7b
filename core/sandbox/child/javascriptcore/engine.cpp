#include "engine.h"

#include <JavaScriptCore/JavaScript.h>

#include <cstdlib>
#include <iostream>
#include <memory>
#include <utility>

// Exported, but declared only in a header that is not installed.
extern "C" void JSGlobalContextSetUnhandledRejectionCallback(JSGlobalContextRef context,
                                                             JSObjectRef function,
                                                             JSValueRef *exception);

namespace snake {

struct Engine::State
{
    /// `host.makeRealm`.
    JSValueRef makeRealm();
    [[nodiscard]] JSObjectRef hostFunction(const char *name) const;

    JSGlobalContextRef context = nullptr;
    JSGlobalContextRef realm = nullptr;
    JSObjectRef host = nullptr;
};

namespace {

using JsString = std::unique_ptr<OpaqueJSString, decltype(&JSStringRelease)>;

Engine::State *currentEngine = nullptr;
Engine::Exchange hostExchange = nullptr;
Engine::Exchange hostTerminal = nullptr;
Engine::Exchange hostLibrary = nullptr;
Engine::Exchange hostNote = nullptr;

JsString toJs(const char *text)
{
    return {JSStringCreateWithUTF8CString(text), JSStringRelease};
}

std::string toUtf8(JSContextRef context, JSValueRef value)
{
    const JsString text(JSValueToStringCopy(context, value, nullptr), JSStringRelease);
    if (!text)
        return {};
    std::string bytes(JSStringGetMaximumUTF8CStringSize(text.get()), '\0');
    const size_t size = JSStringGetUTF8CString(text.get(), bytes.data(), bytes.size());
    bytes.resize(size > 0 ? size - 1 : 0);
    return bytes;
}

template <Engine::Exchange &function>
JSValueRef callHost(JSContextRef context, JSObjectRef /*function*/, JSObjectRef /*self*/,
                    size_t count, const JSValueRef arguments[], JSValueRef * /*exception*/)
{
    const std::string answer = function(count > 0 ? toUtf8(context, arguments[0]) : "");
    return JSValueMakeString(context, toJs(answer.c_str()).get());
}

JSContextGroupRef sharedGroup()
{
    // Typed arrays would come out of a region reserved in advance, which no memory cap sees.
    setenv("GIGACAGE_ENABLED", "0", 1);
    // The top compiler tier costs these short runs more than it gains them.
    setenv("JSC_useFTLJIT", "0", 0);
    // Contexts in one group share compiled code, which makes a restart cheap.
    static const JSContextGroupRef group = JSContextGroupCreate();
    return group;
}

/// A context's rejection callback is a root for the garbage collector, and so would keep that very
/// context alive for good. It cannot be removed, only replaced.
void release(JSGlobalContextRef context)
{
    static const JSGlobalContextRef lasting = JSGlobalContextCreateInGroup(sharedGroup(), nullptr);
    JSGlobalContextSetUnhandledRejectionCallback(
        context,
        JSObjectMakeFunction(lasting, nullptr, 0, nullptr, toJs("").get(), nullptr, 1, nullptr),
        nullptr);
    JSGlobalContextRelease(context);
}

} // namespace

void Engine::assumeMemory(std::size_t bytes)
{
    setenv("JSC_forceRAMSize", std::to_string(bytes).c_str(), 1);
}

void Engine::saveMemory()
{
    for (const auto &[option, value] : {std::pair{"JSC_useJIT", "0"},
                                        {"JSC_gcMaxHeapSize", "4000000"},
                                        {"JSC_useConcurrentGC", "0"},
                                        {"JSC_numberOfGCMarkers", "1"}})
        setenv(option, value, 1);
}

Engine::Engine(Exchange exchange, Exchange terminal, Exchange library)
    : m_state(new State{JSGlobalContextCreateInGroup(sharedGroup(), nullptr)})
{
    currentEngine = m_state.get();
    hostNote = swapNote;
    hostExchange = exchange;
    hostTerminal = terminal;
    hostLibrary = library;
    const auto set = [this](JSObjectRef object, const char *name, JSValueRef value) {
        JSObjectSetProperty(m_state->context, object, toJs(name).get(), value, 0, nullptr);
    };
    m_state->host = JSObjectMake(m_state->context, nullptr, nullptr);
    JSValueProtect(m_state->context, m_state->host);
    set(JSContextGetGlobalObject(m_state->context), "host", m_state->host);
    set(m_state->host, "exchange",
        JSObjectMakeFunctionWithCallback(m_state->context, nullptr, callHost<hostExchange>));
    set(m_state->host, "note",
        JSObjectMakeFunctionWithCallback(m_state->context, nullptr, callHost<hostNote>));
    set(m_state->host, "makeRealm",
        JSObjectMakeFunctionWithCallback(m_state->context, nullptr,
                                         [](JSContextRef, JSObjectRef, JSObjectRef, size_t,
                                            const JSValueRef *,
                                            JSValueRef *) { return currentEngine->makeRealm(); }));
    if (terminal)
        set(m_state->host, "terminal",
            JSObjectMakeFunctionWithCallback(m_state->context, nullptr, callHost<hostTerminal>));
    if (library)
        set(m_state->host, "library",
            JSObjectMakeFunctionWithCallback(m_state->context, nullptr, callHost<hostLibrary>));
    set(m_state->host, "runScript",
        JSObjectMakeFunctionWithCallback(
            m_state->context, nullptr,
            [](JSContextRef context, JSObjectRef, JSObjectRef, size_t, const JSValueRef *arguments,
               JSValueRef *exception) {
                const JsString text(JSValueToStringCopy(context, arguments[0], nullptr),
                                    JSStringRelease);
                const JSValueRef value = JSEvaluateScript(currentEngine->realm, text.get(), nullptr,
                                                          nullptr, 1, exception);
                return value ? value : JSValueMakeUndefined(context);
            }));

    JSObjectRef mark =
        JSObjectMakeTypedArray(m_state->context, kJSTypedArrayTypeInt32Array, 1, nullptr);
    set(m_state->host, "mark", mark);
    m_mark =
        static_cast<std::int32_t *>(JSObjectGetTypedArrayBytesPtr(m_state->context, mark, nullptr));
}

Engine::~Engine()
{
    if (m_state->realm)
        release(m_state->realm);
    JSValueUnprotect(m_state->context, m_state->host);
    release(m_state->context);
}

JSObjectRef Engine::State::hostFunction(const char *name) const
{
    return JSValueToObject(context, JSObjectGetProperty(context, host, toJs(name).get(), nullptr),
                           nullptr);
}

JSValueRef Engine::State::makeRealm()
{
    if (realm)
        release(realm);
    realm = JSGlobalContextCreateInGroup(sharedGroup(), nullptr);
    if (JSObjectRef rejected = hostFunction("rejected")) {
        for (JSGlobalContextRef each : {context, realm})
            JSGlobalContextSetUnhandledRejectionCallback(each, rejected, nullptr);
    }
    return JSContextGetGlobalObject(realm);
}

bool Engine::runTurns()
{
    for (JSObjectRef turn = m_state->hostFunction("turn");;) {
        const JSValueRef goesOn =
            JSObjectCallAsFunction(m_state->context, turn, nullptr, 0, nullptr, nullptr);
        if (!goesOn || !JSValueToBoolean(m_state->context, goesOn))
            return goesOn != nullptr;
    }
}

bool Engine::evaluate(const char *script)
{
    JSValueRef exception = nullptr;
    JSEvaluateScript(m_state->context, toJs(script).get(), nullptr, nullptr, 1, &exception);
    if (exception)
        std::cerr << toUtf8(m_state->context, exception) << '\n';
    return exception == nullptr;
}

} // namespace snake
