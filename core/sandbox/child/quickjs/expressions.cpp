#include "expressions.h"

#include <algorithm>
#include <cctype>

namespace snake::expressions {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view quotes = "\"'`";
constexpr std::string_view opening = "([{";
constexpr std::string_view closing = ")]}";
constexpr std::size_t none = std::string_view::npos;
/// How far an assignment's value may reach beyond its target.
constexpr std::size_t longestValue = 2000;

bool isAmong(char sign, std::string_view signs)
{
    return signs.find(sign) != none;
}

bool isInName(char sign)
{
    const auto byte = static_cast<unsigned char>(sign);
    return byte > 0x7f || std::isalnum(byte) != 0 || isAmong(sign, "_$#");
}

/// From a bracket or quote to its partner, forwards for a `step` of 1 and backwards for -1.
std::size_t partnerOf(std::string_view source, std::size_t at, int step)
{
    int depth = 0;
    char quote = 0;
    for (; at < source.size(); at += step) {
        const char sign = source[at];
        if (isAmong(sign, quotes) && (at == 0 || source[at - 1] != '\\')
            && (quote == 0 || quote == sign))
            quote = quote == 0 ? sign : '\0';
        else if (quote == 0)
            depth += int(isAmong(sign, opening)) - int(isAmong(sign, closing));
        if (depth == 0 && quote == 0)
            return at;
    }
    return step > 0 ? source.size() - 1 : 0;
}

std::size_t beforeSpaces(std::string_view source, std::size_t end)
{
    return source.substr(0, end).find_last_not_of(spaces) + 1;
}

std::size_t afterSpaces(std::string_view source, std::size_t start)
{
    return std::min(source.find_first_not_of(spaces, start), source.size());
}

} // namespace

std::size_t chainStart(std::string_view source, std::size_t end)
{
    for (std::size_t start = beforeSpaces(source, end); start > 0;) {
        const char last = source[start - 1];
        if (isAmong(last, ")]") || isAmong(last, quotes)) {
            start = partnerOf(source, start - 1, -1);
            if (start == 0 || !(isInName(source[start - 1]) || isAmong(source[start - 1], ")].")))
                return start;
        } else if (last == '.' && !source.substr(0, start).ends_with("...")) {
            start = beforeSpaces(source, start - (source.substr(0, start).ends_with("?.") ? 2 : 1));
        } else if (isInName(last)) {
            while (start > 0 && isInName(source[start - 1]))
                --start;
            if (start == 0 || source[start - 1] != '.')
                return start;
        } else {
            return start;
        }
    }
    return 0;
}

std::size_t linkEnd(std::string_view source, std::size_t start)
{
    if (start >= source.size())
        return source.size();
    if (isAmong(source[start], opening))
        return partnerOf(source, start, 1) + 1;
    if (source[start] != '.')
        return start;
    std::size_t end = afterSpaces(source, start + 1);
    while (end < source.size() && isInName(source[end]))
        ++end;
    return end;
}

std::size_t valueEnd(std::string_view source, std::size_t start)
{
    std::size_t end = afterSpaces(source, start);
    for (; end < source.size() && !isAmong(source[end], ",;)]}\n"); ++end) {
        if (isAmong(source[end], opening) || isAmong(source[end], quotes))
            end = partnerOf(source, end, 1);
    }
    return beforeSpaces(source, end);
}

std::size_t assignedLink(std::string_view source, std::size_t offset, std::string_view name)
{
    for (std::size_t at = offset; at < source.size() && offset - at < longestValue; --at) {
        if (!isAmong(source[at], ".["))
            continue;
        const std::size_t end = linkEnd(source, at);
        const std::string_view rest = source.substr(afterSpaces(source, end));
        if (rest.starts_with('=') && !rest.starts_with("==")
            && (source[at] == '[' || source.substr(at + 1, end - at - 1) == name))
            return at;
    }
    return none;
}

} // namespace snake::expressions
