#include "lastwords.h"

#include "confinement.h"

#include <unistd.h>

#include <array>
#include <charconv>

namespace snake {
namespace {

const volatile std::int32_t *currentMark = nullptr;

void writeRaw(std::string_view text)
{
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, text.data(), text.size());
}

} // namespace

void reportMarkOnCrash(const volatile std::int32_t *mark)
{
    currentMark = mark;
}

void endWithFault(std::string_view fault)
{
    std::array<char, 16> digits{};
    const int mark = currentMark ? *currentMark : -1;
    const char *end = std::to_chars(digits.begin(), digits.end(), mark).ptr;
    writeRaw(R"({"events":[{"fault":")");
    writeRaw(fault);
    writeRaw(R"(","mark":)");
    writeRaw({digits.data(), end});
    writeRaw("}]}\n");
    _exit(1);
}

} // namespace snake
