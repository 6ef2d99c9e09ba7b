// `sprintf` for a sketch. Its values come in Linux's way, so they are handed on one at a time.

#include "clock.h"
#include "imports.h"
#include "memory.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <string>

#ifdef _WIN32
#define SCHOOL_VALUES __builtin_sysv_va_list
#define SCHOOL_BEGIN_VALUES __builtin_sysv_va_start
#define SCHOOL_END_VALUES __builtin_sysv_va_end
#else
#define SCHOOL_VALUES __builtin_va_list
#define SCHOOL_BEGIN_VALUES __builtin_va_start
#define SCHOOL_END_VALUES __builtin_va_end
#endif
#define SCHOOL_NEXT(type) __builtin_va_arg(values, type)

namespace snake {
namespace {

constexpr std::size_t longestText = 64 * 1024 - 1;

/// The start of a text, and its whole length.
struct Formatted
{
    std::string text;
    std::size_t length = 0;

    template <typename Value>
    void add(const std::string &format, Value value)
    {
        static std::array<char, longestText + 1> part;
        const std::size_t size =
            std::max(0, std::snprintf(part.data(), part.size(), format.c_str(), value));
        text.append(part.data(), std::min(size, longestText - text.size()));
        length += size;
    }
};

/// `format` is one conversion, such as `%5.2f`.
SCHOOL_CALL void convert(Formatted &result, std::string format, SCHOOL_VALUES values)
{
    for (std::size_t star = 0; (star = format.find('*')) != std::string::npos;) {
        const int number = SCHOOL_NEXT(int);
        const bool isLeftOut = number < 0 && format[star - 1] == '.';
        format.replace(star - isLeftOut, 1 + isLeftOut, isLeftOut ? "" : std::to_string(number));
    }
    // On the board `%ld` takes 32 bits, like `%d`.
    if (std::ranges::count(format, 'l') == 1)
        std::erase(format, 'l');
    const auto has = [&](const char *letters) {
        return format.find_first_of(letters) != format.npos;
    };
    if (has("n"))
        clock::fail("unsupported", format);
    else if (has("s"))
        result.add(format, SCHOOL_NEXT(const char *));
    else if (has("p"))
        result.add("%#llx", SCHOOL_NEXT(long long));
    else if (has("aefgAEFG") && has("L"))
        result.add(format, SCHOOL_NEXT(long double));
    else if (has("aefgAEFG"))
        result.add(format, SCHOOL_NEXT(double));
    else if (has("diouxX") && has("ljzt"))
        result.add(format, SCHOOL_NEXT(long long));
    else if (has("cdiouxX"))
        result.add(format, SCHOOL_NEXT(int));
    else
        result.add("%s", format.ends_with('%') ? "%" : format.c_str());
}

SCHOOL_CALL int formatList(char *to, std::size_t size, const char *formatText, SCHOOL_VALUES values)
{
    Formatted result;
    for (std::string_view rest = memory::checked(formatText); !rest.empty();) {
        const std::size_t last = rest.find_first_not_of("0123456789-+ #.*hjlLtz", 1);
        const std::string part(
            rest.substr(0, rest[0] == '%' ? std::min(last, rest.size()) + 1 : rest.find('%')));
        if (part[0] == '%')
            convert(result, part, values);
        else
            result.add("%s", part.c_str());
        rest.remove_prefix(part.size());
    }
    if (size > 0) {
        result.text.resize(std::min(result.text.size(), size - 1));
        memory::check(to, result.text.size() + 1);
        std::memcpy(to, result.text.c_str(), result.text.size() + 1);
    }
    return int(result.length);
}

SCHOOL_CALL int formatWithin(char *to, std::size_t size, const char *format, ...)
{
    SCHOOL_VALUES values;
    SCHOOL_BEGIN_VALUES(values, format);
    const int length = formatList(to, size, format, values);
    SCHOOL_END_VALUES(values);
    return length;
}

SCHOOL_CALL int formatAll(char *to, const char *format, ...)
{
    SCHOOL_VALUES values;
    SCHOOL_BEGIN_VALUES(values, format);
    const int length = formatList(to, SIZE_MAX, format, values);
    SCHOOL_END_VALUES(values);
    return length;
}

} // namespace

Imports formatImports()
{
    return {{"sprintf", Import(formatAll)},
            {"snprintf", Import(formatWithin)},
            {"vsnprintf", Import(formatList)}};
}

} // namespace snake
