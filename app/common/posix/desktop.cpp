#include "common/desktop.h"

#include <QStandardPaths>

namespace snake::desktop {

void prepareOutput() {}

int finish(int status)
{
    return status;
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

// Fontconfig finds them.
void addOwnFonts() {}

// The portable folder's script points this at the stick.
QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace snake::desktop
