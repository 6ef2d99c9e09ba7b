#pragma once

#include "question.h"

#include <memory>

namespace snake {

/// What one click puts on the projector.
struct Slide
{
    enum class Kind { Prediction, Run, Question, Answer };

    Place place;
    Kind kind = Kind::Run;

    bool operator==(const Slide &) const = default;
};

/// A course as a row of slides, and a position in it. Each step is run; its prediction comes
/// before that, and its question and then the answer after it. Extras are passed by.
class SlideShow
{
public:
    explicit SlideShow(std::shared_ptr<const Course> course);

    [[nodiscard]] const std::shared_ptr<const Course> &course() const { return m_course; }
    [[nodiscard]] Slide current() const { return m_slides[m_index]; }
    /// So many slides after the current one; nothing past either end.
    [[nodiscard]] std::optional<Slide> neighbour(int distance) const;
    /// What the current slide asks or answers, in the current language.
    [[nodiscard]] std::optional<Question> question() const;

    /// False, and no move, past either end.
    bool move(int distance);
    /// To the step's first slide.
    void goTo(Place place);
    /// Stays on the same slide of an edited course, or else at the same step or stage.
    void replaceCourse(std::shared_ptr<const Course> course);

private:
    std::shared_ptr<const Course> m_course;
    QList<Slide> m_slides;
    qsizetype m_index = 0;
};

} // namespace snake
