#pragma once

#include <memory>

class QIODevice;
class QProcess;

namespace snake {

/// Makes the process start with only its three standard channels, and on Windows end with this one.
/// A library's pipe that another thread has open at that moment would otherwise stay open in it,
/// and its reader would wait for good: Speech Dispatcher's client does so on the window's thread.
void inheritNoFiles(QProcess &process);

/// A quicker way than its pipes to exchange lines with a sandbox that has started; null if the
/// system has none.
[[nodiscard]] std::unique_ptr<QIODevice> openQuickChannel(QProcess &process);

/// How many times as long as on Linux a program may take in this system's JavaScript engine.
[[nodiscard]] int engineSlowness();

/// Ends a process together with those that it has started.
void endWithItsChildren(QProcess &process);

} // namespace snake
