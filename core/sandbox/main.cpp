// The child process that runs pupils' programs. docs/architecture.md describes its protocol.

#include "confinement.h"
#include "engine.h"

#include <cstdlib>
#include <iostream>
#include <string>

extern "C" const char *const microbitScript;

namespace {

/// Sends a reply, if there is one, and waits for the parent's next command.
std::string exchangeLines(const std::string &reply)
{
    if (!reply.empty())
        std::cout << reply << std::endl;
    std::string command;
    if (!std::getline(std::cin, command))
        std::_Exit(0);
    return command;
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc != 2 || std::string(argv[1]) != "microbit") {
        std::cerr << "snake-school starts this program; it is of no use by itself.\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    snake::prepareProcess();

    // Each round is one run, in a context of its own that is ready before the program arrives.
    for (bool confined = false;; confined = true) {
        snake::Engine engine(exchangeLines);
        snake::reportMarkOnCrash(engine.mark());
        if (!engine.evaluate(microbitScript) || (!confined && !snake::confineProcess())
            || !engine.evaluate("runBoard()")) {
            return 1;
        }
        snake::reportMarkOnCrash(nullptr);
    }
}
