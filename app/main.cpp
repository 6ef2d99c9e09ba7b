#include "cli/commandline.h"

int main(int argc, char *argv[])
{
    return snake::runCommandLine(argc, argv);
}
