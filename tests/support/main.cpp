// Usage: core-tests CLASS [Qt Test's arguments], where CLASS is the test's file name.

#include "common/desktop.h"
#include "common/theme.h"
#include "language.h"
#include "support.h"

#include <QApplication>

static int runTests(int argc, char *argv[])
{
    if (argc < 2 || !support::testClasses().contains(argv[1]))
        qFatal("Name one of: %s", qPrintable(support::testClasses().keys().join(' ')));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Windows would send the results to a debugger.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    const QApplication application(argc, argv);
    snake::setLanguage("en");
    snake::theme::apply();
    const std::unique_ptr<QObject> test(support::testClasses()[argv[1]]());
    return QTest::qExec(test.get(), argc - 1, argv + 1);
}

int main(int argc, char *argv[])
{
    snake::desktop::prepareOutput();
    return snake::desktop::finish(runTests(argc, argv));
}
