#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snake::json {

/// As much of JSON as the parent's commands need. `true` is the number 1.
struct Value
{
    /// Only in an object.
    std::string name;
    long long number = 0;
    std::string text;
    std::vector<Value> items;

    [[nodiscard]] bool has(std::string_view member) const;
    /// An empty value if there is no such member.
    [[nodiscard]] const Value &operator[](std::string_view member) const;
};

[[nodiscard]] Value parse(std::string_view line);

/// In quotation marks. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string quoted(std::string_view text);

/// Adds an item to the text between a list's brackets.
void append(std::string &list, std::string_view item);

} // namespace snake::json
