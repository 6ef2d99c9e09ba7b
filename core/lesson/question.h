#pragma once

#include "course.h"

#include <optional>

namespace snake {

/// A prediction, asked before a step's program runs, or the question that ends a stage.
struct Question
{
    enum class Kind { Prediction, Review };

    /// An answer that a pupil can pick.
    struct Choice
    {
        /// `right`, `wrong-1`, ...: the same in every language.
        QString id;
        QString text;
    };

    QString text;
    /// Shuffled, alike in every language. None if the answer is a picture.
    QList<Choice> choices;
    QString because;

    /// Nothing if the step has no such question.
    [[nodiscard]] static std::optional<Question> in(const StepText &step, Kind kind);
    /// A requirement's sentence with its gap, `___`, in the current language.
    [[nodiscard]] static Question about(const Course &course, const Requirement &requirement);
    [[nodiscard]] QString withGapFilled() const;
    /// What an answer to it is saved under.
    [[nodiscard]] static QString key(Kind kind)
    {
        return kind == Kind::Prediction ? "predict" : "question";
    }
};

} // namespace snake
