// Answers the checks that the compiler puts into a sketch, in place of the sanitizers' runtimes.

#include "clock.h"
#include "imports.h"
#include "memory.h"

#include <string>

namespace snake {
namespace {

// These four are laid out as GCC writes them.

/// The type of an array or of its index.
struct TypeDescription
{
    std::uint16_t kind;
    /// For an integer: twice the logarithm of its bits, plus one if it is signed.
    std::uint16_t info;
    char name[1];
};

/// A place in the sketch.
struct Location
{
    const char *file;
    std::uint32_t line, column;
};

/// A use of an index that the compiler has guarded.
struct IndexCheck
{
    Location location;
    const TypeDescription *array, *index;
};

/// A global variable, and the gap after it.
struct Global
{
    const void *address;
    std::size_t size, paddedSize;
    const void *unused[5];
};

void reportIndex(const IndexCheck *check, std::uintptr_t value)
{
    // Such as 'int [8][12]'.
    const std::string_view type = static_cast<const char *>(check->array->name);
    const std::size_t open = type.find('[');
    const int length = open == std::string_view::npos ? 0 : std::atoi(&type[open + 1]);
    const int unusedBits = 64 - (1 << (check->index->info / 2));
    if (length <= 0 || unusedBits < 0)
        clock::fail("outside-array");
    const std::string index = check->index->info % 2 == 1
                                  ? std::to_string(std::int64_t(value << unusedBits) >> unusedBits)
                                  : std::to_string(value);
    clock::fail("outside-array", index + '\t' + std::to_string(length));
}

void reportMissingReturn(const Location *function)
{
    clock::fail("missing-return", std::to_string(function->line));
}

void fenceGlobals(const Global *globals, std::size_t count)
{
    for (const Global &global : std::span(globals, count))
        memory::fence(global.address, global.size, global.paddedSize);
}

void ignore() {}

} // namespace

Imports checkImports()
{
    return {
        {"__ubsan_handle_out_of_bounds", Named<reportIndex>()},
        {"__ubsan_handle_divrem_overflow", [] { clock::fail("divided-by-zero"); }},
        {"__ubsan_handle_missing_return", Named<reportMissingReturn>()},
        {"__cxa_pure_virtual", [] { clock::fail("bad-address"); }},
        {"__cxa_throw_bad_array_new_length", [] { clock::fail("memory"); }},
        {"__sanitizer_cov_trace_pc", Named<clock::countBranch>()},
        {"__asan_register_globals", Named<fenceGlobals>()},
        {"__asan_load1_noabort", Named<memory::checkAccess<1>>()},
        {"__asan_load2_noabort", Named<memory::checkAccess<2>>()},
        {"__asan_load4_noabort", Named<memory::checkAccess<4>>()},
        {"__asan_load8_noabort", Named<memory::checkAccess<8>>()},
        {"__asan_load16_noabort", Named<memory::checkAccess<16>>()},
        {"__asan_loadN_noabort", Named<memory::check>()},
        {"__asan_store1_noabort", Named<memory::checkAccess<1>>()},
        {"__asan_store2_noabort", Named<memory::checkAccess<2>>()},
        {"__asan_store4_noabort", Named<memory::checkAccess<4>>()},
        {"__asan_store8_noabort", Named<memory::checkAccess<8>>()},
        {"__asan_store16_noabort", Named<memory::checkAccess<16>>()},
        {"__asan_storeN_noabort", Named<memory::check>()},
        // A sketch never ends in a way that would need these.
        {"__asan_unregister_globals", Named<ignore>()},
        {"__asan_before_dynamic_init", Named<ignore>()},
        {"__asan_after_dynamic_init", Named<ignore>()},
        {"__asan_handle_no_return", Named<ignore>()},
        {"atexit", Named<ignore>()},
    };
}

} // namespace snake
