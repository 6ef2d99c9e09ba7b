#include "parentline.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace snake {

std::string exchangeLines(const std::string &reply)
{
    // Not through std::cout, which uses a system call that a sketch's process has given up.
    if (!reply.empty()) {
        std::fputs((reply + '\n').c_str(), stdout);
        std::fflush(stdout);
    }
    std::string command;
    if (!std::getline(std::cin, command))
        std::_Exit(0);
    return command;
}

} // namespace snake
