#pragma once

#include "shim/host.h"

#include <cstdint>
#include <map>
#include <string_view>

namespace snake {

/// The function of this name that a sketch may call; 0 if there is none.
[[nodiscard]] std::uintptr_t addressOfImport(std::string_view name);

/// Stands for a named function where `Import` takes a lambda.
template <auto function>
struct Named
{
    constexpr auto operator+() const { return function; }
};

/// The address by which a sketch calls a function of any type.
class Import
{
public:
    template <typename Lambda>
    requires std::is_class_v<Lambda> Import(Lambda lambda) : address(entryFor<Lambda>(+lambda)) {}
    /// For one whose arguments vary. It must be declared with SCHOOL_CALL.
    template <typename Function>
    explicit Import(Function *function) : address(reinterpret_cast<std::uintptr_t>(function))
    {
    }

    std::uintptr_t address;

private:
    template <typename Lambda, typename Value, typename... Arguments>
    static SCHOOL_CALL Value enter(Arguments... arguments)
    {
        return (+Lambda())(arguments...);
    }
    template <typename Lambda, typename Value, typename... Arguments>
    static std::uintptr_t entryFor(Value (* /*signature*/)(Arguments...))
    {
        return reinterpret_cast<std::uintptr_t>(&enter<Lambda, Value, Arguments...>);
    }
};
using Imports = std::map<std::string_view, Import>;

/// What shim/libc.h declares.
[[nodiscard]] Imports libraryImports();
/// `sprintf` and its relatives.
[[nodiscard]] Imports formatImports();
/// What the containers of the C++ library call outside their headers; 0 for any other name.
[[nodiscard]] std::uintptr_t addressInStandardLibrary(std::string_view name);
/// What the compiler's own checks call.
[[nodiscard]] Imports checkImports();

} // namespace snake
