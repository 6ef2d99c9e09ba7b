#pragma once

#include <QString>

// What differs between the desktops of Linux and Windows. Each system has a folder here.

namespace snake::desktop {

/// Call first. What a command prints then reaches whoever started it, byte for byte.
void prepareOutput();
/// Call last, once the application is gone. It gives the status back, or ends the process with it.
[[nodiscard]] int finish(int status);

[[nodiscard]] bool hasDisplay();

/// Makes the fonts that came with the program known.
void addOwnFonts();

/// Where work and settings are stored unless the user says otherwise.
[[nodiscard]] QString dataFolder();

} // namespace snake::desktop
