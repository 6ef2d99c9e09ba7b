#include "channel.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace snake::channel {

json::Value awaitCommand(const std::string &reply)
{
    if (!reply.empty()) {
        std::fputs((reply + '\n').c_str(), stdout);
        std::fflush(stdout);
    }
    std::string line;
    if (!std::getline(std::cin, line))
        std::_Exit(0);
    return json::parse(line);
}

} // namespace snake::channel
