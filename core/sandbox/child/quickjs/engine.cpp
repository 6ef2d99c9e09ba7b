#include "engine.h"

#include "confinement.h"
#include "lastwords.h"
#include "wording.h"

#include <quickjs.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

const char *snakeErrorMessage(const char *message, const SnakeSite *site)
{
    // With no memory left, a board could not even tell of the error.
    if (std::string_view(message).starts_with("out of memory"))
        snake::endWithFault("memory");
    static std::string worded;
    worded = snake::inCommonWords(message, *site);
    return worded.c_str();
}

namespace snake {

struct Engine::State
{
    /// A promise that nobody has handled so far.
    struct Rejection
    {
        JSValue promise;
        JSValue reason;
    };

    /// Runs the promise jobs, and only then tells of the rejections that are still unhandled.
    void settle();
    void release(const Rejection &rejection) const;

    JSContext *context = nullptr;
    JSContext *realm = nullptr;
    JSValue host = JS_UNDEFINED;
    std::vector<Rejection> rejections;
    std::int32_t mark = 0;
};

namespace {

/// Calls then nest about as deep as in JavaScriptCore. CMakeLists.txt makes the stack larger still.
constexpr std::size_t stackLimit = 24 * 1024 * 1024;

enum HostCall { ToParent, ToTerminal, ToLibrary, ToNote };
std::array<Engine::Exchange, ToNote + 1> hostCalls;
Engine::State *currentEngine = nullptr;
int enginesMade = 0;

std::string toUtf8(JSContext *context, JSValueConst value)
{
    std::size_t size = 0;
    const char *text = JS_ToCStringLen(context, &size, value);
    std::string bytes(text ? text : "", size);
    JS_FreeCString(context, text);
    return bytes;
}

JSValue callHost(JSContext *context, JSValueConst /*self*/, int /*count*/, JSValueConst *arguments,
                 int call)
{
    const std::string answer = hostCalls.at(call)(toUtf8(context, arguments[0]));
    return JS_NewStringLen(context, answer.data(), answer.size());
}

/// QuickJS tells of a rejection at once, and again if a handler comes later.
void trackRejection(JSContext *context, JSValueConst promise, JSValueConst reason, int isHandled,
                    void * /*opaque*/)
{
    auto &rejections = currentEngine->rejections;
    if (isHandled == 0)
        return rejections.push_back({JS_DupValue(context, promise), JS_DupValue(context, reason)});
    const auto found = std::find_if(rejections.rbegin(), rejections.rend(), [&](const auto &each) {
        return JS_VALUE_GET_PTR(each.promise) == JS_VALUE_GET_PTR(promise);
    });
    if (found != rejections.rend()) {
        currentEngine->release(*found);
        rejections.erase(std::next(found).base());
    }
}

JSRuntime *sharedRuntime()
{
    static JSRuntime *const runtime = [] {
        JSRuntime *made = JS_NewRuntime();
        JS_SetMaxStackSize(made, stackLimit);
        JS_SetMemoryLimit(made, memoryCap * 3 / 4);
        JS_SetHostPromiseRejectionTracker(made, trackRejection, nullptr);
        return made;
    }();
    return runtime;
}

JSValue makeRealm(JSContext * /*context*/, JSValueConst /*self*/, int /*count*/,
                  JSValueConst * /*arguments*/)
{
    if (currentEngine->realm)
        JS_FreeContext(currentEngine->realm);
    currentEngine->realm = JS_NewContext(sharedRuntime());
    return JS_GetGlobalObject(currentEngine->realm);
}

JSValue runScript(JSContext *context, JSValueConst /*self*/, int /*count*/, JSValueConst *arguments)
{
    const std::string text = toUtf8(context, arguments[0]);
    return JS_Eval(currentEngine->realm, text.c_str(), text.size(), "script", JS_EVAL_TYPE_GLOBAL);
}

/// Each program gets a new engine with the same script, and reading its bytecode is several times
/// as quick as parsing it. A process that makes one engine has no use for that.
JSValue compile(JSContext *context, std::string_view script)
{
    static std::string keptScript;
    static std::vector<std::uint8_t> bytecode;
    if (!bytecode.empty() && script == keptScript)
        return JS_ReadObject(context, bytecode.data(), bytecode.size(), JS_READ_OBJ_BYTECODE);
    const JSValue compiled = JS_Eval(context, script.data(), script.size(), "script",
                                     JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_COMPILE_ONLY);
    if (enginesMade > 1 && !JS_IsException(compiled)) {
        std::size_t size = 0;
        std::uint8_t *bytes = JS_WriteObject(context, &size, compiled, JS_WRITE_OBJ_BYTECODE);
        bytecode.assign(bytes, bytes + size);
        js_free(context, bytes);
        keptScript = script;
    }
    return compiled;
}

} // namespace

void Engine::State::release(const Rejection &rejection) const
{
    JS_FreeValue(context, rejection.promise);
    JS_FreeValue(context, rejection.reason);
}

void Engine::State::settle()
{
    for (JSContext *owner = nullptr; JS_IsJobPending(sharedRuntime()) || !rejections.empty();) {
        if (JS_ExecutePendingJob(sharedRuntime(), &owner) != 0)
            continue;
        const JSValue rejected = JS_GetPropertyStr(context, host, "rejected");
        for (const Rejection &rejection : std::exchange(rejections, {})) {
            std::array arguments{rejection.promise, rejection.reason};
            if (JS_IsFunction(context, rejected))
                JS_FreeValue(context,
                             JS_Call(context, rejected, JS_UNDEFINED, 2, arguments.data()));
            release(rejection);
        }
        JS_FreeValue(context, rejected);
    }
}

void Engine::assumeMemory(std::size_t bytes)
{
    // Counting references frees all but cycles, and looking for those is slow in a large heap.
    JS_SetGCThreshold(sharedRuntime(), bytes / 2);
    JS_SetStripInfo(sharedRuntime(), JS_STRIP_DEBUG);
}

void Engine::saveMemory()
{
    JS_SetGCThreshold(sharedRuntime(), 0);
}

Engine::Engine(Exchange exchange, Exchange terminal, Exchange library)
    : m_state(new State{JS_NewContext(sharedRuntime())}), m_mark(&m_state->mark)
{
    currentEngine = m_state.get();
    ++enginesMade;
    hostCalls = {exchange, terminal, library, swapNote};
    JSContext *context = m_state->context;
    const JSValue host = m_state->host = JS_NewObject(context);
    const JSValue global = JS_GetGlobalObject(context);
    JS_SetPropertyStr(context, global, "host", JS_DupValue(context, host));
    JS_FreeValue(context, global);

    for (const auto &[name, call] : {std::pair{"exchange", ToParent},
                                     {"terminal", ToTerminal},
                                     {"library", ToLibrary},
                                     {"note", ToNote}}) {
        if (hostCalls.at(call))
            JS_SetPropertyStr(
                context, host, name,
                JS_NewCFunctionMagic(context, callHost, name, 1, JS_CFUNC_generic_magic, call));
    }
    JS_SetPropertyStr(context, host, "makeRealm", JS_NewCFunction(context, makeRealm, "", 0));
    JS_SetPropertyStr(context, host, "runScript", JS_NewCFunction(context, runScript, "", 1));

    std::array arguments{JS_NewArrayBuffer(context,
                                           reinterpret_cast<std::uint8_t *>(&m_state->mark),
                                           sizeof m_state->mark, nullptr, nullptr, 0),
                         JS_UNDEFINED, JS_UNDEFINED};
    JS_SetPropertyStr(context, host, "mark",
                      JS_NewTypedArray(context, 3, arguments.data(), JS_TYPED_ARRAY_INT32));
    JS_FreeValue(context, arguments[0]);
}

Engine::~Engine()
{
    if (m_state->realm)
        JS_FreeContext(m_state->realm);
    JS_FreeValue(m_state->context, m_state->host);
    JS_FreeContext(m_state->context);
    JS_RunGC(sharedRuntime());
}

bool Engine::runTurns()
{
    JSContext *context = m_state->context;
    const JSValue turn = JS_GetPropertyStr(context, m_state->host, "turn");
    for (;;) {
        const JSValue goesOn = JS_Call(context, turn, JS_UNDEFINED, 0, nullptr);
        m_state->settle();
        if (JS_ToBool(context, goesOn) <= 0) {
            JS_FreeValue(context, turn);
            return !JS_IsException(goesOn);
        }
    }
}

bool Engine::evaluate(const char *script)
{
    JSContext *context = m_state->context;
    const JSValue compiled = compile(context, script);
    const JSValue result = JS_IsException(compiled) ? compiled : JS_EvalFunction(context, compiled);
    if (JS_IsException(result)) {
        const JSValue exception = JS_GetException(context);
        std::cerr << toUtf8(context, exception) << '\n';
        JS_FreeValue(context, exception);
        return false;
    }
    JS_FreeValue(context, result);
    m_state->settle();
    return true;
}

} // namespace snake
