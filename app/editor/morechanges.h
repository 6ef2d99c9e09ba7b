#pragma once

namespace snake {

class CodeView;

/// A step often changes several places. This floats a button over the view's top or bottom edge
/// while there are new lines out of sight there; it counts them, and scrolls to the nearest.
void addMoreChangesButtons(CodeView *view);

} // namespace snake
