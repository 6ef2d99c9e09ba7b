#pragma once

#include "windowdriver.h"

namespace support {

inline QString savedCode(const QString &workFolder)
{
    return WorkFolder(workFolder).load({}).work.buffers.values().join('\n');
}

inline void openBuild(WindowDriver &app)
{
    app.click("continue");
    app.click("build");
}

} // namespace support
