#include "sketch/toolchain.h"

#include "sketch/standardlibrary.h"

#include <QCryptographicHash>

namespace snake::sketch {
namespace {

constexpr qint64 largestImage = 4 * 1024 * 1024;

QString optionsFor(const Unit &unit)
{
    const QString options =
        QString(CompilerRun::noFiles)
        + "-fno-threadsafe-statics -fno-use-cxa-atexit -fwrapv -ftrivial-auto-var-init=zero -O0 "
          "-fno-ident -fmax-errors=1 "
          // Checks that core/sandbox/arduino/checks.cpp answers.
          "-fsanitize=bounds-strict,integer-divide-by-zero,return,kernel-address "
          "-fasan-shadow-offset=0x100000000 --param=asan-stack=1 --param=asan-globals=1 "
          "--param=asan-instrumentation-with-call-threshold=0 -fstack-clash-protection "
          // What core/sandbox/arduino/image.cpp can load.
          "-shared -fPIC -fno-plt -nostdlib -fno-stack-protector -fno-asynchronous-unwind-tables "
          "-fvisibility-inlines-hidden -pipe -s "
          "-Wl,-Bsymbolic,-z,noseparate-code,-z,norelro,--build-id=none,--entry=school_sketch "
          "-o image";
    return unit.countsBranches ? options + " -fsanitize-coverage=trace-pc" : options;
}

} // namespace

void Toolchain::warmUp()
{
    if (!m_spare || !m_spare->isWaiting())
        m_spare = std::make_unique<CompilerRun>(optionsFor({}));
}

std::unique_ptr<CompilerRun> Toolchain::runFor(const Unit &unit)
{
    if (unit.countsBranches)
        return std::make_unique<CompilerRun>(optionsFor(unit));
    warmUp();
    return std::move(m_spare);
}

Result<Build, Diagnostic> Toolchain::build(const Unit &unit, const Cancelled &cancelled)
{
    const auto library = standardLibrary(unit.standardHeaders, cancelled);
    if (!library)
        return library.error();
    const std::unique_ptr<CompilerRun> run = runFor(unit);
    run->give(*library + unit.code);
    const auto answer = run->finish(cancelled);
    if (!answer)
        return answer.error();
    if (!answer->accepted)
        return Build{.messages = answer->messages};
    QFile image(run->filePath("image"));
    if (!image.open(QIODevice::ReadOnly))
        return Diagnostic{.problem = Problem::MissingTool, .subject = "g++"};
    if (image.size() > largestImage)
        return Diagnostic{Problem::SketchTooLarge};
    return Build{image.readAll()};
}

Result<Build, Diagnostic> build(const Unit &unit, const Cancelled &cancelled)
{
    return Toolchain().build(unit, cancelled);
}

QString fingerprint(const Unit &unit)
{
    const QByteArray all =
        (CompilerRun::commonOptions + optionsFor(unit) + unit.standardHeaders.join(' ')).toUtf8()
        + unit.code;
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex();
}

} // namespace snake::sketch
