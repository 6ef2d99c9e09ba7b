#include "json.h"

#include <algorithm>
#include <charconv>

namespace snake::json {
namespace {

bool skip(std::string_view &rest, char sign)
{
    const bool found = rest.starts_with(sign);
    rest.remove_prefix(found ? 1 : 0);
    return found;
}

/// Escapes stay as they are, since no text that matters has any.
std::string readText(std::string_view &rest)
{
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != '"')
        end += rest[end] == '\\' ? 2 : 1;
    std::string text(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return text;
}

Value readValue(std::string_view &rest)
{
    Value value;
    if (skip(rest, '"')) {
        value.text = readText(rest);
        if (!skip(rest, ':'))
            return value;
        Value member = readValue(rest);
        member.name = value.text;
        return member;
    }
    if (skip(rest, '[') || skip(rest, '{')) {
        while (!rest.empty() && !skip(rest, ']') && !skip(rest, '}')) {
            value.items.push_back(readValue(rest));
            skip(rest, ',');
        }
        return value;
    }
    const std::string_view word = rest.substr(0, rest.find_first_of(",]}"));
    value.number = word == "true";
    std::from_chars(word.data(), word.data() + word.size(), value.number);
    rest.remove_prefix(word.size());
    return value;
}

/// The bytes of the character that the text begins with; 0 if they are not UTF-8.
std::size_t characterSize(std::string_view text)
{
    const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xff : 0; };
    const int lead = byte(0);
    if (lead < 0x80)
        return 1;
    const int lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const int highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (lead < 0xc2 || lead > 0xf4 || byte(1) < lowest || byte(1) > highest)
        return 0;
    const std::size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (std::size_t i = 2; i < size; ++i) {
        if ((byte(i) & 0xc0) != 0x80)
            return 0;
    }
    return size;
}

} // namespace

bool Value::has(std::string_view member) const
{
    return std::ranges::find(items, member, &Value::name) != items.end();
}

const Value &Value::operator[](std::string_view member) const
{
    static const Value none;
    const auto found = std::ranges::find(items, member, &Value::name);
    return found == items.end() ? none : *found;
}

Value parse(std::string_view line)
{
    return readValue(line);
}

std::string quoted(std::string_view text)
{
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    while (!text.empty()) {
        const std::size_t size = characterSize(text);
        const int first = text.front() & 0xff;
        if (size == 0)
            out += "\\ufffd";
        else if (first < ' ' || first == '"' || first == '\\')
            out.append("\\u00").append({hex[first / 16], hex[first % 16]});
        else
            out += text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return out + '"';
}

void append(std::string &list, std::string_view item)
{
    if (!list.empty())
        list += ',';
    list += item;
}

} // namespace snake::json
