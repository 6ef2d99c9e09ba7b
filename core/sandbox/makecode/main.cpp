// The child process that runs MakeCode's compiler. docs/take-it-home.md describes its protocol.

#include "confinement.h"
#include "engine.h"
#include "parentline.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

namespace fs = std::filesystem;

constexpr std::size_t assumedMemory = 256 * 1024 * 1024;

std::string contents(const fs::path &path)
{
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

bool loadCompiler(snake::Engine &engine, const fs::path &folder)
{
    for (const char *name : {"service.js", "lzma_worker.js", "typescript.js", "pxtlib.js",
                             "pxtcompiler.js", "target.js"}) {
        const std::string script = contents(folder / name);
        if (script.empty() || !engine.evaluate(script.c_str()))
            return false;
    }
    return engine.evaluate("service.start()");
}

/// The machine code that a program joins in a `.hex` file.
bool loadRuntimes(snake::Engine &engine, const fs::path &folder)
{
    std::error_code error;
    for (const fs::path &file : fs::directory_iterator(folder / "hexcache", error)) {
        const std::string script =
            "service.runtimes.set('" + file.stem().string() + "', `" + contents(file) + "`)";
        if (!engine.evaluate(script.c_str()))
            return false;
    }
    return !error;
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc != 4) {
        std::cerr << "snake-school starts this program; it is of no use by itself.\n";
        return 2;
    }
    if (std::string(argv[2]) == "low")
        snake::lowerPriority();
    std::ios::sync_with_stdio(false);
    snake::prepareProcess();
    snake::Engine::assumeMemory(assumedMemory);
    // A process that only reviews lives beside a pupil's typing; one that builds is soon over.
    const bool builds = std::string(argv[3]) == "build";
    if (!builds)
        snake::Engine::saveMemory();

    // MinGW reads a path of plain `char` as ASCII.
    const fs::path folder(reinterpret_cast<const char8_t *>(argv[1]));
    snake::Engine engine(snake::exchangeLines);
    if (!loadCompiler(engine, folder) || (builds && !loadRuntimes(engine, folder))
        || !snake::confineProcess())
        return 1;
    // The engine settles promises between one script and the next.
    while (engine.evaluate("service.turn()")) {
    }
    return 1;
}
