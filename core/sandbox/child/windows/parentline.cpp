#include "parentline.h"

#include "../../../base/windows/mailbox.h"

#include <windows.h>

#include <iostream>
#include <sstream>

namespace snake {
namespace {

Mailbox *box = nullptr;
HANDLE ownTurn = nullptr;
HANDLE parentsTurn = nullptr;
std::string incoming;

HANDLE readHandle(std::istream &numbers)
{
    std::uintptr_t number = 0;
    numbers >> number;
    return reinterpret_cast<HANDLE>(number); // NOLINT(performance-no-int-to-ptr)
}

void openMailbox(const std::string &offer)
{
    std::istringstream numbers(offer.substr(Mailbox::offer.size()));
    box = static_cast<Mailbox *>(MapViewOfFile(readHandle(numbers), FILE_MAP_WRITE, 0, 0, 0));
    ownTurn = readHandle(numbers);
    parentsTurn = readHandle(numbers);
    if (!box || WaitForSingleObject(ownTurn, INFINITE) != WAIT_OBJECT_0)
        std::_Exit(1);
    incoming = box->content();
}

std::string exchangeByMailbox(std::string_view outgoing)
{
    while (!outgoing.empty() || incoming.find('\n') == std::string::npos) {
        outgoing.remove_prefix(box->put(outgoing));
        if (SignalObjectAndWait(parentsTurn, ownTurn, INFINITE, FALSE) != WAIT_OBJECT_0)
            std::_Exit(1);
        incoming += box->content();
    }
    std::string command = incoming.substr(0, incoming.find('\n'));
    incoming.erase(0, command.size() + 1);
    return command;
}

} // namespace

std::string exchangeLines(const std::string &reply)
{
    const std::string line = reply.empty() ? reply : reply + '\n';
    if (box)
        return exchangeByMailbox(line);
    std::string command;
    if (!(std::cout << line << std::flush) || !std::getline(std::cin, command))
        std::_Exit(0);
    if (!command.starts_with(Mailbox::offer))
        return command;
    openMailbox(command);
    return exchangeByMailbox({});
}

} // namespace snake
