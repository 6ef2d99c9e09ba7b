#pragma once

// The serial port: each line is one event.

namespace snake::serial {

void reset();
/// Reports a line that has not been ended.
void flush();

} // namespace snake::serial
