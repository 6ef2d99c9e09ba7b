// Usage: snake-fuzz --target=NAME [libFuzzer's arguments]
//        snake-fuzz --seeds=NAME     prints the paths of the target's first inputs
//        snake-fuzz                  prints the targets' names

#include "fuzztarget.h"
#include "jsonmutation.h"

#include <QCoreApplication>
#include <QTextStream>

#include <cstring>

namespace {

void (*chosenTarget)(const QByteArray &) = nullptr;

[[noreturn]] void printAndLeave(const QStringList &lines, int status)
{
    QTextStream(stdout) << lines.join('\n') << '\n';
    std::exit(status);
}

} // namespace

// Weak, since core-tests has this file without libFuzzer.
extern "C" [[gnu::weak]] size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t largest);

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const QString option = *argc > 1 ? (*argv)[1] : "";
    QStringList names;
    for (const fuzz::Target &target : fuzz::targets()) {
        names << target.name;
        if (option == "--seeds=" + target.name)
            printAndLeave(target.seedFiles(), 0);
        if (option == "--target=" + target.name)
            chosenTarget = target.run;
    }
    if (!chosenTarget)
        printAndLeave(names, option.isEmpty() ? 0 : 2);
    // Qt's collator must be made before the application, or it is not freed and counts as a leak.
    names.first().localeAwareCompare(names.last());
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    chosenTarget(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}

/// Qt's JSON parser is not instrumented, and changed bytes seldom get past it. So three times in
/// four, JSON is changed value by value.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t largest, unsigned seed)
{
    const QByteArray input(reinterpret_cast<const char *>(data), qsizetype(size));
    const QByteArray json = seed % 4 == 0 ? QByteArray() : fuzz::mutatedJson(input, seed);
    if (json.isEmpty() || size_t(json.size()) > largest)
        return LLVMFuzzerMutate(data, size, largest);
    std::memcpy(data, json.data(), json.size());
    return json.size();
}
