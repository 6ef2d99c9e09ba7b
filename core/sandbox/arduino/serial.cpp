#include "serial.h"

#include "clock.h"
#include "shim/host.h"

#include <utility>

namespace snake::serial {
namespace {

constexpr std::size_t longestLine = 1000;

bool isOpen = false;
std::string line;

void endLine()
{
    clock::emitText(std::exchange(line, {}));
}

} // namespace

void reset()
{
    isOpen = false;
    line.clear();
}

void flush()
{
    if (!line.empty())
        endLine();
}

} // namespace snake::serial

namespace snake_school {

using namespace snake;
using namespace snake::serial;

void school_serial_open(bool open)
{
    isOpen = open;
}

void school_serial_write(unsigned char byte)
{
    if (!isOpen)
        return;
    clock::noteEffect();
    const bool continuesCharacter = (byte & 0xc0) == 0x80 && line.size() < 2 * longestLine;
    if (byte == '\n' || (line.size() >= longestLine && !continuesCharacter))
        endLine();
    if (byte != '\n' && byte != '\r')
        line += char(byte);
}

void school_serial_poll()
{
    clock::poll();
}

} // namespace snake_school
