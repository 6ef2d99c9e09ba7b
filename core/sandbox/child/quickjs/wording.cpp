#include "wording.h"

#include "expressions.h"

#include <array>
#include <optional>

namespace snake {
namespace {

using std::string;
using std::string_view;

constexpr string_view readOnly = "Attempted to assign to readonly property.";

/// Those that quote nothing, by how they end.
constexpr auto fixedMessages = std::to_array<std::pair<string_view, string_view>>({
    {"stack overflow", "Maximum call stack size exceeded."},
    {"string too long", "Out of memory"},
    {"invalid string length", "Out of memory"},
    {" is read-only", readOnly},
    {"no setter for property", readOnly},
    {"object is not extensible", "Attempting to define property on object that is not extensible."},
    {"this is not initialized", "'super()' must be called in derived constructor before accessing "
                                "|this| or returning non-object."},
    {" is not initialized", "Cannot access uninitialized variable."},
    {"must be invoked with 'new'", "Cannot call a class constructor without |new|"},
    {"invalid array length", "Array length must be a positive integer of safe magnitude."},
    {"invalid repeat count",
     "String.prototype.repeat argument must be greater than or equal to 0 and not be Infinity"},
    {"empty array", "reduce of empty array with no initial value"},
    {"invalid 'instanceof' right operand", "Right hand side of instanceof is not an object"},
});

std::optional<string_view> between(string_view text, string_view before, string_view after)
{
    if (!text.starts_with(before) || !text.substr(before.size()).ends_with(after))
        return std::nullopt;
    return text.substr(before.size(), text.size() - before.size() - after.size());
}

/// The chain that ends at a link, up to `end`.
string quote(string_view source, std::size_t link, std::size_t end)
{
    if (link > source.size())
        return {};
    const std::size_t start = expressions::chainStart(source, link);
    const string_view text = source.substr(start, end - start);
    return string(text.substr(0, text.find_last_not_of(" \t\n") + 1));
}

string quoteThrough(string_view source, std::size_t link)
{
    return quote(source, link, expressions::linkEnd(source, link));
}

string noObject(string_view message, const string &evaluated)
{
    return (message.ends_with("null") ? "null" : "undefined")
           + (" is not an object (evaluating '" + evaluated + "')");
}

string quoteAssignment(string_view message, string_view source, std::size_t offset)
{
    const std::size_t open = message.find('\'') + 1;
    const std::size_t link =
        expressions::assignedLink(source, offset, message.substr(open, message.rfind('\'') - open));
    if (link == string_view::npos)
        return {};
    const std::size_t equals = source.find('=', expressions::linkEnd(source, link));
    return quote(source, link, expressions::valueEnd(source, equals + 1));
}

string notAFunction(string_view value, string_view source, std::size_t offset)
{
    // A loop or a spread calls what it takes for an iterator, with no bracket in the text.
    if (!source.substr(offset).starts_with('('))
        return string(value) + " is not a function (near '...')";
    const string callee = quote(source, offset, offset);
    return callee + " is not a function. (In '" + quoteThrough(source, offset) + "', '" + callee
           + "' is " + string(value) + ')';
}

} // namespace

string inCommonWords(string_view message, const SnakeSite &site)
{
    const string_view source(site.source ? site.source : "", site.length);
    if (const auto name = between(message, "'", "' is not defined"))
        return "Can't find variable: " + string(*name);
    if (message.starts_with("cannot read property"))
        return noObject(message, quoteThrough(source, site.offset));
    if (message.starts_with("cannot set property"))
        return noObject(message, quoteAssignment(message, source, site.offset));
    if (message == "cannot convert to object")
        return site.isInBuiltIn != 0 ? noObject("", quoteThrough(source, site.offset))
                                     : "Right side of assignment cannot be destructured";
    if (const auto value = between(message, "not a function: ", ""); value && site.isInBuiltIn == 0)
        return notAFunction(*value, source, site.offset);
    if (const auto value = between(message, "not a constructor: ", ""))
        return string(*value) + " is not a constructor (evaluating 'new "
               + quoteThrough(source, site.offset) + "')";
    if (message == (site.isInBuiltIn != 0 ? "object is not extensible" : "not an object"))
        return string(readOnly);
    for (const auto &[ending, worded] : fixedMessages) {
        if (message.ends_with(ending))
            return string(worded);
    }
    return string(message);
}

} // namespace snake
