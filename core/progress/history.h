#pragma once

#include "work.h"

namespace snake {

/// `Work::keep` for many versions, in time that grows only with their number and the history's.
void keepAll(Work &work, const QList<Version> &versions);

} // namespace snake
