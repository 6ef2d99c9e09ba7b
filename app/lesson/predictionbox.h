#pragma once

#include "lesson/questionbox.h"
#include "prediction.h"

namespace snake {

class Playfield;

/// Asks a prediction, and lets the pupil mark cells on the playfield where it asks for a picture.
class PredictionBox : public QuestionBox
{
    Q_OBJECT

public:
    PredictionBox(Prediction &prediction, Playfield *playfield);
};

} // namespace snake
