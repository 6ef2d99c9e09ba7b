#pragma once

namespace snake {

/// Creates the kind of application that the command needs, runs it, and gives the exit status.
int runCommandLine(int argc, char *argv[]);

} // namespace snake
