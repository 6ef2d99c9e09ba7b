// The C library as a sketch sees it: every range is checked before it is used.

#include "clock.h"
#include "imports.h"
#include "memory.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace snake {
namespace {

using memory::check;
using memory::checked;
using std::size_t;

void *copyBytes(void *to, const void *from, size_t size)
{
    check(from, size);
    check(to, size);
    return std::memmove(to, from, size);
}

void *fillBytes(void *to, int value, size_t size)
{
    check(to, size);
    return std::memset(to, value, size);
}

int compareBytes(const void *a, const void *b, size_t size)
{
    check(a, size);
    check(b, size);
    return std::memcmp(a, b, size);
}

size_t textLength(const char *text)
{
    return std::strlen(checked(text));
}

/// Copies at most `longest` characters, and closes them with a zero.
char *appendPart(char *to, const char *from, size_t longest)
{
    const size_t length = strnlen(from, longest);
    char *end = to + textLength(to);
    copyBytes(end, from, length);
    fillBytes(end + length, 0, 1);
    return to;
}

char *copyPadded(char *to, const char *from, size_t size)
{
    const size_t length = strnlen(from, size);
    copyBytes(to, from, length);
    fillBytes(to + length, 0, size - length);
    return to;
}

} // namespace

Imports libraryImports()
{
    // clang-format off
#define MATH(name) {#name, [](double x) { return std::name(x); }}, \
                   {#name "f", [](float x) { return std::name(x); }}
#define MATH2(name) {#name, [](double x, double y) { return std::name(x, y); }}, \
                    {#name "f", [](float x, float y) { return std::name(x, y); }}
    using Text = const char *;
    return {
        {"malloc", Named<memory::allocate>()},
        {"calloc", [](size_t count, size_t size) { return memory::allocate(count * size); }},
        {"realloc", Named<memory::reallocate>()},
        {"free", Named<memory::release>()},
        {"exit", Named<clock::halt>()},
        {"memcpy", Named<copyBytes>()},
        {"memmove", Named<copyBytes>()},
        {"memset", Named<fillBytes>()},
        {"memcmp", Named<compareBytes>()},
        {"memchr", [](const void *bytes, int sought, size_t size) {
             check(bytes, size);
             return std::memchr(bytes, sought, size);
         }},
        {"strlen", Named<textLength>()},
        {"strcpy", [](char *to, Text from) { return copyBytes(to, from, textLength(from) + 1); }},
        {"strncpy", Named<copyPadded>()},
        {"strcat", [](char *to, Text from) { return appendPart(to, from, textLength(from)); }},
        {"strncat", Named<appendPart>()},
        {"strcmp", [](Text a, Text b) { return std::strcmp(checked(a), checked(b)); }},
        {"strncmp", Named<std::strncmp>()},
        {"strcasecmp", [](Text a, Text b) { return strcasecmp(checked(a), checked(b)); }},
        {"strchr", [](Text text, int sought) { return std::strchr(checked(text), sought); }},
        {"strrchr", [](Text text, int sought) { return std::strrchr(checked(text), sought); }},
        {"strstr", [](Text text, Text part) { return std::strstr(checked(text), checked(part)); }},
        {"strtok", Named<std::strtok>()},
        {"atoi", [](Text text) { return std::atoi(checked(text)); }},
        {"atof", [](Text text) { return std::atof(checked(text)); }},
        MATH(sin), MATH(cos), MATH(tan), MATH(asin), MATH(acos), MATH(atan), MATH(sqrt), MATH(cbrt),
        MATH(exp), MATH(log), MATH(log2), MATH(log10), MATH(floor), MATH(ceil), MATH(round),
        MATH(trunc), MATH(fabs), MATH2(pow), MATH2(atan2), MATH2(fmod), MATH2(hypot), MATH2(fmin),
        MATH2(fmax),
        // clang-format on
    };
#undef MATH
#undef MATH2
}

} // namespace snake
