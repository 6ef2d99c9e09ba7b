#include "sketch/unit.h"

#include "sketch/library.h"
#include "sketch/prototypes.h"
#include "sketch/sketchmarks.h"
#include "sketch/watches.h"
#include "sketch/wiring.h"

namespace snake::sketch {
namespace {

QString beginFile(const QString &name)
{
    return "\n\n#line 1 \"" + name + "\"\n";
}

/// The `Sketch` of shim/host.h, which the linker makes the entry point.
QString describeSketch(const Wiring &wiring, const QString &showingGlobals)
{
    QString pins;
    for (const int pin : wiring.namedPins)
        pins += QString::number(pin) + ", ";
    return QString("static void school_globals() {\n%1}\n"
                   "SCHOOL_EXPORT const ::snake_school::Sketch school_sketch =\n"
                   "{setup, loop, school_globals, {%2}, %3, %4};\n")
        .arg(showingGlobals, pins, QString::number(wiring.hasJoystick),
             QString::number(wiring.pressedIsHigh));
}

} // namespace

Unit makeUnit(const Dialect &dialect, const SyntaxTree &tree, Extras extras)
{
    const bool watches = extras == Extras::MarksAndWatches;
    Rewriter rewriter(tree);
    addPrototypes(tree, rewriter);
    if (extras != Extras::None)
        addSketchMarks(tree, rewriter);
    if (watches)
        addWatches(tree, rewriter);

    const QString code =
        shimFor(dialect.headers) + dialect.binaryConstants + beginFile(sketchFileName)
        + rewriter.result() + beginFile(endingFileName) + (watches ? enumNames(tree) : QString())
        + describeSketch(guessWiring(dialect.code), watches ? showGlobals(tree) : QString());
    return {code.toUtf8(), extras == Extras::None || mayHideLoops(tree)};
}

} // namespace snake::sketch
