#include "parentline.h"

#include "../../../base/windows/mailbox.h"

#include <iostream>
#include <optional>
#include <sstream>

namespace snake {
namespace {

Mailbox *box = nullptr;
std::optional<MailboxEnd> ownEnd;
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
    HANDLE ownTurn = readHandle(numbers);
    HANDLE parentsTurn = readHandle(numbers);
    if (!box || !ownEnd.emplace(box, MailboxEnd::Child, ownTurn, parentsTurn).await(INFINITE))
        std::_Exit(1);
    incoming = box->content();
}

std::string exchangeByMailbox(std::string_view outgoing)
{
    while (!outgoing.empty() || incoming.find('\n') == std::string::npos) {
        outgoing.remove_prefix(box->put(outgoing));
        if (!ownEnd || !ownEnd->pass(INFINITE))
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
