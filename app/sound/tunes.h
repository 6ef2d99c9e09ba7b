#pragma once

#include "event.h"

// The sounds of free play.

namespace snake::tunes {

inline const QList<Tone> blip{{523, 20}};
inline const QList<Tone> count{{659, 90}};
inline const QList<Tone> go{{1047, 160}};
inline const QList<Tone> food{{988, 60}, {1319, 140}};
inline const QList<Tone> lost{{330, 200}, {311, 200}, {294, 200}, {277, 600}};
inline const QList<Tone> fanfare{{523, 120},  {659, 120}, {784, 120},
                                 {1047, 260}, {784, 120}, {1047, 600}};

} // namespace snake::tunes
