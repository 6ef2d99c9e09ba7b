#include "variables.h"

#include "clock.h"
#include "sharedlimits.h"

#include <csetjmp>
#include <cstring>

namespace snake::variables {
namespace {

/// One of the sketch's functions that is running.
struct Call
{
    int callersMark;
    std::size_t firstLocal;
};

/// A local variable, and the marks between which it is in scope.
struct Local
{
    const char *name;
    const void *address;
    snake_school::Show show;
    int fromMark;
    int toMark;
};

snake_school::Action describeGlobals = nullptr;
std::vector<Call> calls;
std::vector<Local> locals;

std::vector<Description> descriptions;
bool describing = false;
bool describingLocals = false;
std::jmp_buf wayOut;

std::size_t firstLocal()
{
    return calls.empty() ? 0 : calls.back().firstLocal;
}

void collect()
{
    describingLocals = false;
    if (describeGlobals)
        describeGlobals();
    describingLocals = true;
    for (std::size_t i = firstLocal(); i < locals.size(); ++i) {
        if (clock::mark() >= locals[i].fromMark && clock::mark() < locals[i].toMark)
            locals[i].show(locals[i].name, locals[i].address);
    }
}

} // namespace

void reset(snake_school::Action showGlobals)
{
    describeGlobals = showGlobals;
    calls.clear();
    locals.clear();
}

std::size_t callDepth()
{
    return calls.size();
}

const std::vector<Description> &describe()
{
    descriptions.clear();
    describing = true;
    if (setjmp(wayOut) == 0)
        collect();
    describing = false;
    return descriptions;
}

bool isDescribing()
{
    return describing;
}

void giveUp()
{
    std::longjmp(wayOut, 1);
}

} // namespace snake::variables

namespace snake_school {

using namespace snake;
using namespace snake::variables;

void school_enter()
{
    if (calls.size() == deepestCall)
        clock::fail("too-deep");
    calls.push_back({clock::mark(), locals.size()});
}

void school_leave()
{
    if (calls.size() > 1)
        clock::returnToMark(calls.back().callersMark);
    locals.resize(firstLocal());
    calls.pop_back();
}

void school_local(const char *name, const void *address, Show show, int fromMark, int toMark)
{
    for (std::size_t i = locals.size(); i-- > firstLocal();) {
        if (locals[i].fromMark == fromMark && locals[i].name == name) {
            locals[i].address = address;
            return;
        }
    }
    locals.push_back({name, address, show, fromMark, toMark});
}

void school_variable(const char *name, int length)
{
    descriptions.push_back({name, describingLocals, length});
    if (length < 0)
        school_item();
}

void school_item()
{
    descriptions.back().values.emplace_back();
}

void school_put(const char *text)
{
    descriptions.back().values.back() += text;
}

void school_put_number(double number)
{
    char digits[32];
    const bool isWhole = number > -1e15 && number < 1e15 && number == double(std::int64_t(number));
    std::snprintf(digits, sizeof digits, isWhole ? "%.0f" : "%g", number);
    school_put(digits);
}

void school_put_quoted(const char *text, int longest)
{
    const std::string_view whole(text, strnlen(text, longest));
    descriptions.back()
        .values.back()
        .append("\"")
        .append(whole.substr(0, shownCharacters))
        .append(whole.size() > shownCharacters ? "…\"" : "\"");
}

} // namespace snake_school
